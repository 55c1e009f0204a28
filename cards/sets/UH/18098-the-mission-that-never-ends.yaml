- name: a fallen trooper fires once more
  p1: {play: [Major = red character trooper die 1MD 2RD 1Sh 1R 3ID - (damage 9), Monk = blue character, The Mission That Never Ends]}
  p2: {pool: [1MD]}
  turn: p2
  luck: [2RD]
  steps:
    - p2: [resolve 1MD, pick Major]
    - p1: [resolve Major 2RD, pick Pawn2]
  expect: {Pawn2: damage 2, The Mission That Never Ends: in aside}

- name: an elite one rolls two, and what is left is removed
  p1: {play: [Major = red character unique trooper points 9/12 die 1MD 2RD 1Sh 1R 3ID - (elite damage 9), Monk = blue character, The Mission That Never Ends]}
  p2: {pool: [1MD]}
  turn: p2
  luck: [2RD, 1R]
  steps:
    - p2: [resolve 1MD, pick Major]
    - p1: [resolve Major 1R, done]
  expect: {p1: {resources: 1, pool: []}}

- name: one with three dice rolls them all
  p1: {play: [Major = red character trooper die 1R 1R 1R 1R 1R 1R (dice 3 damage 9), Monk = blue character, The Mission That Never Ends]}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Major]
    - p1: [resolve Major 1R, resolve Major 1R, resolve Major 1R]
  expect: {p1: {resources: 3}}

- name: others do not
  p1: {play: [Major = red character die 1MD 2RD 1Sh 1R 3ID - (damage 9), Monk = blue character, The Mission That Never Ends]}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Major]
  expect: {The Mission That Never Ends: in play}

- name: a die that its special rerolls was resolved, so it stays
  p1: {play: [Sabine = 21073 (damage 13), Disguise = 07105 (on Sabine), Monk = blue character, The Mission That Never Ends]}
  p2: {pool: [1MD]}
  turn: p2
  luck: [Sp, 3RD]
  steps:
    - p2: [resolve 1MD, pick Sabine]
    - p1: resolve Sabine Wren Sp
  expect: {Pawn2: damage 1, p1: {pool: 1}, next: p1}

- name: an opposing trooper does not spend it
  p1: {play: [A = character, The Mission That Never Ends], pool: [1MD]}
  p2: {play: [Major = character trooper die 1R 1R 1R 1R 1R 1R (damage 9), B = character]}
  steps:
    - p1: [resolve 1MD, pick Major]
  expect: {The Mission That Never Ends: in play, p1: {pool: []}}

- name: one fallen die can modify the other
  p1: {play: [Major = unique red character trooper points 9/12 die 1RD +2RD 1R - - - (elite damage 9), Monk = blue character, The Mission That Never Ends]}
  p2: {pool: [1MD]}
  turn: p2
  luck: [1RD, +2RD]
  steps:
    - p2: [resolve 1MD, pick Major]
    - p1: [resolve Major 1RD, pick Major +2RD, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {pool: []}}
