- name: one shield changes sides
  p1: {hand: [It = 02129], resources: 1}
  p2: {play: [F = character (shields 2)]}
  steps:
    - p1: play It
  expect:
    F: shields 1
    Pawn1: shields 1
