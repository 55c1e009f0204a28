- name: two dice of either pool are rerolled
  luck: [1Sh, 1Sh]
  p1: {pool: [2R], hand: [Nature's Charm], resources: 9}
  p2: {pool: [2RD, 3RD]}
  steps:
    - p1: [play Nature's Charm, pick 2R, pick 2RD]
  expect:
    p1: {pool: [1Sh]}
    p2: {pool: [1Sh, 3RD]}

- name: any pool is in reach, and one die is enough
  p1: {pool: [1R], hand: [It = 07149]}
  p2: {pool: [2RD]}
  p3: {pool: [3MD]}
  luck: [1Sh]
  steps:
    - p1: play It
    - offers: [done, pick 1R, pick 2RD, pick 3MD]
    - p1: pick 3MD
  expect: {p1: {pool: [1R]}, p2: {pool: [2RD]}, p3: {pool: [1Sh]}}
