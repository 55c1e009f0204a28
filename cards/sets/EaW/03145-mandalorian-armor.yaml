- name: a fourth shield
  p1: {hand: [It = 03145], resources: 1, play: [A = character (shields 3)]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    A: shields 4
