- name: Poe turns its die
  p1: {play: [Black One, Poe Dameron = character], pool: [Black One 1Sh]}
  steps:
    - p1: [use Black One, side 2RD]
  expect: {p1: {pool: [Black One 2RD]}}

- name: the special deals one
  p1: {play: [Black One], pool: [Black One Sp]}
  steps:
    - p1: [resolve Black One Sp, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {pool: []}}

- name: with a droid aboard the die is rerolled
  p1: {play: [Black One, Bot = droid upgrade (on Black One)], pool: [Black One Sp]}
  luck: [2RD]
  steps:
    - p1: [resolve Black One Sp, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {pool: [Black One 2RD]}}

- name: a die that cannot be rerolled leaves the pool
  p1: {play: [It = 08085, R = upgrade droid mod (on It), "Lock = support; ongoing: dice cannot be rerolled"], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {pool: []}}

- name: the reprint gets nothing from an opponent's Poe or a droid elsewhere
  p1: {play: [A = character droid, R = upgrade droid (on A), It = 17066], pool: [It Sp]}
  p2: {play: [Poe = 01029]}
  steps:
    - p1: use It
    - p2: pass
    - p1: [resolve It Sp, pick Poe]
  expect: {Poe: damage 1, p1: {pool: 0}}
