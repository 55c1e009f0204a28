- name: all the shields move, and those over the limit are lost
  p1: {play: [A = character (shields 1)], hand: [Turn the Tide], resources: 9}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: play Turn the Tide
  expect:
    A: shields 3
    B: shields 0
