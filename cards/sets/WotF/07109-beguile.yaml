- name: one die is rerolled, one turned and one removed
  p1: {hand: [Beguile], resources: 2, pool: [1R]}
  p2: {pool: [2RD, 3RD, 3MD]}
  luck: [1Sh]
  steps:
    - p1: play Beguile
    - offers: [pick 2RD, pick 3RD, pick 3MD]
    - p1: [pick 2RD, pick 3RD, side 1MD, pick 3MD]
  expect: {p2: {pool: [1Sh, 1MD]}}
