- name: a trooper die is turned
  p1: {play: [A = character, It = 09030], pool: [trooper 2MD, 3MD]}
  luck: [1Dr]
  steps:
    - p1: [activate It, yes, side 1R]
  expect:
    p1: {pool: [1R, 3MD, It 1Dr]}
