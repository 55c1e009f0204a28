- name: rerolls both pools
  p1: {hand: [Disturbance in the Force], resources: 1, pool: [2RD]}
  p2: {pool: [3MD, 2R]}
  luck: [1Sh, 1Sh, 1Sh]
  steps:
    - p1: play Disturbance in the Force
  expect:
    p1: {pool: [1Sh]}
    p2: {pool: [1Sh, 1Sh]}
