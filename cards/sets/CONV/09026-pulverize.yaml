- name: each of three dice, a modifier too, is raised
  p1: {hand: [It = 09026], resources: 2, pool: [1MD, +1MD, 2ID, 4RD]}
  steps:
    - p1: [play It, resolve 1MD, pick +1MD, pick Pawn2, resolve 2ID]
  expect:
    Pawn2: damage 7
    next: p2
