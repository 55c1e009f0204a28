- name: two more damage
  p1: {pool: [1RD, 1R], hand: [Direct Hit], resources: 2}
  steps:
    - p1: [play Direct Hit, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: any kind of damage qualifies, but no modifier or unpaid side
  p1: {hand: [Direct Hit], resources: 2, pool: [2ID, +2RD, 3RD1, 1RD, 1MD]}
  steps:
    - p1: play Direct Hit
    - offers: [resolve 2ID, resolve 1RD, resolve 1MD]
    - p1: [resolve 1RD, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: a shield that can be resolved as melee qualifies
  p1: {play: [Luke = 07056], hand: [Direct Hit], resources: 2, pool: [Luke 2Sh]}
  steps:
    - p1: [play Direct Hit, pick Pawn2]
  expect: {Pawn2: damage 4}
