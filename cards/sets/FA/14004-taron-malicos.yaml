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
