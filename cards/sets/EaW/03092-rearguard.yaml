- name: one per Red shield
  p1: {pool: [red 1Sh, 2Sh], play: [A = character], hand: [It = 03092], resources: 5}
  p2: {pool: [2RD, 3MD], play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick 2RD]
  expect:
    p2: {pool: [3MD]}
