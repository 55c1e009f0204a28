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
