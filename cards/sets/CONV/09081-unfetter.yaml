- name: only a bare red character readies
  p1: {hand: [It = 09081], resources: 2, play: [A = red character (exhausted), B = red character (exhausted), C = red character (exhausted), E = blue character (exhausted), W = upgrade (on B)]}
  p2: {play: [F = character, D = downgrade (on C)]}
  steps:
    - p1: play It
  expect:
    A: ready
    next: p2
