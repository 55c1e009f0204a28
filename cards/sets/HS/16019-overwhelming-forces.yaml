- name: ready foes are hit
  p1: {play: [A = character, B = character], hand: [Overwhelming Forces], resources: 3}
  p2: {play: [C = character, D = character (exhausted)]}
  steps:
    - p1: play Overwhelming Forces
  expect: {C: damage 2, D: damage 0, A: damage 0}

- name: equal numbers forbid it
  p1: {play: [A = character, B = character (exhausted)], hand: [Overwhelming Forces], resources: 3}
  steps:
    - lacks: [play Overwhelming Forces]

- name: outnumbering one opponent is enough, and any may be hit
  p1: {play: [A = character, B = character], hand: [It = 16019], resources: 3}
  p2: {play: [F = character]}
  p3: {play: [G = character, H = character]}
  steps:
    - p1: [play It, pick p3]
  expect:
    F: damage 0
    G: damage 2
    H: damage 2
