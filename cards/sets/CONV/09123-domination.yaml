- name: any dice of either pool
  p1: {hand: [It = 09123], resources: 5, pool: [1R]}
  p2: {pool: [1MD, 2MD, 3MD]}
  steps:
    - p1: [play It, pick 1R, pick 1MD, pick 3MD]
  expect:
    p2: {pool: [2MD]}
    p1: {pool: []}
