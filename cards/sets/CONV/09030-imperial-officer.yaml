- name: a trooper die is turned
  p1: {play: [A = character, It = 09030], pool: [trooper 2MD, 3MD]}
  luck: [1Dr]
  steps:
    - p1: [activate It, yes, side 1R]
  expect:
    p1: {pool: [1R, 3MD, It 1Dr]}

- name: a trooper support's die is turned, never an opposing trooper's
  p1: {play: [Imperial Officer], pool: [S = trooper support 2RD]}
  p2: {pool: [E = trooper character 1MD]}
  steps:
    - p1: [activate Imperial Officer, yes, side 1R]
  expect: {p2: {pool: [E 1MD]}, next: p2}
