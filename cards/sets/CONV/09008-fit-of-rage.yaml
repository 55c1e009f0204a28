- name: only their shields go
  p1: {hand: [It = 09008], resources: 2, play: [A = character (shields 1)]}
  p2: {play: [F = character (shields 3), G = character (shields 1)]}
  steps:
    - p1: play It
  expect:
    A: shields 1
    F: shields 0
    G: shields 0
