- name: it rolls itself in and hits a whole team
  p1: {play: [A = character, It = 12016 (on A)]}
  p2: {play: [B = character, C = character]}
  luck: [Sp]
  steps:
    - p1: [use It]
    - p2: [pass]
    - p1: [resolve It Sp]
  expect: {It: exhausted, A: damage 0, B: damage 2, C: damage 2}

- name: it needs a blue host
  p1: {hand: [It = 12016], resources: 5}
  steps:
    - lacks: [play It]

- name: a die already in the pool is not rerolled, and one opponent is hit
  p1: {play: [A = blue character, F = 12016 (on A)], pool: [F Sp]}
  p2: {play: [B = character]}
  p3: {play: [C = character, D = character (shields 1)]}
  steps:
    - p1: use F
    - p2: pass
    - p3: pass
    - p1: [resolve F Sp, pick p3]
  expect: {F: exhausted, B: damage 0, C: damage 2, D: damage 1}
