- name: rerolls a vehicle
  p1: {pool: [support vehicle 3MD, 2MD], play: [A = character, It = 03027]}
  p2: {play: [B = character]}
  luck: [It 1Sh, 1RD]
  steps:
    - p1: [activate It, yes]
  expect:
    p1: {pool: [1RD, 2MD, It 1Sh]}
