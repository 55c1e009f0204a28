- name: your die follows theirs
  p1: {hand: [It = 09125], resources: 1, pool: [2MD]}
  p2: {pool: [3MD]}
  steps:
    - p1: [play It, side 1R]
  expect:
    p1: {pool: [1R]}
    p2: {pool: [1R]}
