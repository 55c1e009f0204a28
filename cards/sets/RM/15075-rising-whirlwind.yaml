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

- name: with only one die to reroll, none is removed
  p1: {play: [Monk = blue character, A = upgrade weapon (on Monk), B = upgrade weapon (on Monk)], hand: [15075], resources: 1}
  p2: {pool: [3RD]}
  luck: [1MD]
  steps:
    - p1: play Rising Whirlwind
  expect: {p2: {pool: [1MD]}}
