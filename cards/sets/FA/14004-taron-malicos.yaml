- name: with no shield showing a resource buys damage
  p1: {play: [It = 14004], resources: 1}
  luck: [1R]
  steps:
    - p1: [activate It, "yes", pick Pawn2]
  expect: {Pawn2: damage 2, p1: {resources: 0}}

- name: an opposing shield die stops it
  p1: {play: [It = 14004], resources: 1}
  p2: {pool: [1Sh]}
  steps:
    - p1: [activate It]
  expect: {next: p2}

- name: one other blue character turns one die
  p1: {play: [It = 14004, A = blue character, B = red character]}
  p2: {pool: [2RD, 2MD]}
  steps:
    - p1: [use It, pick 2RD, side 1R]
  expect: {p2: {pool: [1R, 2MD]}, next: p2}

- name: two other blue characters turn two dice, both of one opponent
  p1: {play: [It = 14004, A = blue character, B = blue character, C = blue character]}
  p2: {pool: [2RD, 3MD, 2ID]}
  p3: {pool: [3RD]}
  steps:
    - p1: [use It, pick p2]
    - offers: [pick 2RD, pick 3MD, pick 2ID, done]
    - p1: [pick 2RD, pick 3MD, side 1R, side 1Sh]
  expect: {p2: {pool: [1R, 1Sh, 2ID]}, p3: {pool: [3RD]}}
