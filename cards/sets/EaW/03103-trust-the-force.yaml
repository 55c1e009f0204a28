- name: either pool
  p1: {pool: [3MD], play: [A = character], hand: [It = 03103], resources: 5}
  p2: {pool: [blue 2RD], play: [B = character]}
  luck: [1R]
  steps:
    - p1: [play It]
    - p1: [pick 2RD]
  expect:
    p2: {pool: [1R]}
