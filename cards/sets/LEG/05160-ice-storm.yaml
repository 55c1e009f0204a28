- name: every character loses a shield
  p1: {play: [A = character (shields 1)], hand: [Ice Storm]}
  p2: {play: [B = character (shields 3), C = character]}
  steps:
    - p1: play Ice Storm
  expect:
    A: shields 0
    B: shields 2
