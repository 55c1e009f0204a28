- name: a melee die hits every enemy at no cost
  p1: {pool: [3MD1, 2RD], hand: [Fear and Dead Men], resources: 9}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: play Fear and Dead Men
  expect:
    A: damage 3
    B: damage 3
    p1: {resources: 7}
