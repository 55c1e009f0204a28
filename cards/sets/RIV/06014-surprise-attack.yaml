- name: adds one
  p1: {pool: [2RD, 1R], play: [A = character], hand: [It = 06014], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick B]
  expect:
    B: damage 3
