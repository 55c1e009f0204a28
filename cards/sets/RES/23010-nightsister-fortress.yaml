- name: a fallen witch rises with her die
  p1: {play: [Fortress = 23010, Witch = character witch die 1RD 2RD 3RD 1Sh 1R - (damage 9), Hex = downgrade curse (on B)]}
  p2: {play: [B = character], pool: [1RD]}
  turn: p2
  luck: [3RD]
  steps:
    - p2: [resolve 1RD, pick Witch]
    - p1: ["yes", activate Nightsister Zombie]
  expect: {Fortress: in aside, Witch: defeated, p1: {pool: 1}}

- name: it needs a curse
  p1: {play: [Fortress = 23010, Witch = character witch (damage 9), A = character]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick Witch]
  expect: {Fortress: in play, next: p1}

- name: an elite witch passes on only one die, and its upgrades none
  p1: {play: [Fortress = 23010, Witch = character witch die 1RD 2RD 3RD 1Sh 1R - (elite damage 9), Axe = upgrade die 1MD 1MD 1MD 1MD 1MD 1MD (on Witch), Hex = downgrade curse (on B)]}
  p2: {play: [B = character], pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick Witch]
    - p1: ["yes", activate Nightsister Zombie]
  expect: {Witch: defeated, p1: {pool: 1}}
