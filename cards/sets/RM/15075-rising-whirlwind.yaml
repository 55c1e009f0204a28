- name: the lower of the two new rolls goes
  p1: {play: [A = blue character, W = upgrade weapon (on A), V = upgrade weapon (on A)], hand: [It = 15075], resources: 1}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R - (elite)], pool: [Foe 1R, Foe 1Sh]}
  luck: [2RD, 3RD]
  steps:
    - p1: [play It]
  expect: {p2: {pool: [Foe 3RD]}}

- name: one weapon is too few
  p1: {play: [A = blue character, W = upgrade weapon (on A), V = upgrade (on A)], hand: [It = 15075], resources: 1}
  p2: {pool: [2RD, 2MD]}
  steps:
    - p1: [play It]
  expect: {p2: {pool: [2RD, 2MD]}}
