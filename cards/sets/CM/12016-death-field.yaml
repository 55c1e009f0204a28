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
