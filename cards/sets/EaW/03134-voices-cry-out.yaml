- name: both pools
  p1: {pool: [2RD], play: [A = character], hand: [It = 03134], resources: 5}
  p2: {pool: [3MD, 1Sh], play: [B = character]}
  luck: [1R, 1R]
  steps:
    - p1: [play It]
  expect:
    p1: {pool: [1R]}
    p2: {pool: [1R, 1Sh]}
