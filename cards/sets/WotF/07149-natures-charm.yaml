- name: two dice of either pool are rerolled
  luck: [1Sh, 1Sh]
  p1: {pool: [2R], hand: [Nature's Charm], resources: 9}
  p2: {pool: [2RD, 3RD]}
  steps:
    - p1: [play Nature's Charm, pick 2R, pick 2RD]
  expect:
    p1: {pool: [1Sh]}
    p2: {pool: [1Sh, 3RD]}
