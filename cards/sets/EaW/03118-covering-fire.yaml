- name: one per ranged die
  p1: {pool: [2RD], play: [A = character], hand: [It = 03118], resources: 5}
  p2: {pool: [2MD, 3MD], play: [B = character]}
  luck: [1R]
  steps:
    - p1: [play It]
    - p1: [pick 3MD]
  expect:
    p2: {pool: [2MD, 1R]}
