- name: each of three dice, a modifier too, is raised
  p1: {hand: [It = 09026], resources: 2, pool: [1MD, +1MD, 2ID, 4RD]}
  steps:
    - p1: [play It, resolve 1MD, pick +1MD, pick Pawn2, resolve 2ID]
  expect:
    Pawn2: damage 7
    next: p2

- name: dice of different symbols are raised, and a cost is still paid
  p1: {hand: [Pulverize], resources: 3, pool: [2MD1, 1ID, 1RD, 1R]}
  steps:
    - p1: [play Pulverize, resolve 1ID, resolve 2MD1, pick Pawn2, resolve 1RD, pick Pawn2]
  expect: {Pawn2: damage 7, p1: {resources: 0, pool: [1R]}}

- name: Luke's shield can be resolved as raised melee damage
  p1: {play: [Luke = 07056], hand: [Pulverize], resources: 2, pool: [Luke 2Sh]}
  steps:
    - p1: [play Pulverize, resolve Luke 2Sh as melee, pick Pawn2]
  expect: {Pawn2: damage 3}
