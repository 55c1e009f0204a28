- name: the host's die costs one less
  p1: {play: [A = character die 3MD2 3MDi1 - - - -, It = 15095 (on A)], pool: [A 3MD2], resources: 1}
  steps:
    - p1: [resolve A 3MD2, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0}}

- name: a cost in damage stays
  p1: {play: [A = character die 3MD2 3MDi1 - - - -, It = 15095 (on A)], pool: [A 3MDi1]}
  steps:
    - p1: [resolve A 3MDi1, pick Pawn2]
  expect: {A: damage 1}

- name: it needs a common subtype
  p1: {play: [A = red character spy, B = red character jedi], hand: [It = 15095], resources: 3}
  steps:
    - lacks: [play It]

- name: an upgrade's die costs one less, and another character's does not
  p1: {play: [A = character, B = character die 3RD1 1R 1R 1R 1R 1R, It = 15095 (on A), W = upgrade die 3MD1 1R 1R 1R 1R 1R (on A)], pool: [B 3RD1, W 3MD1]}
  steps:
    - has: [resolve W 3MD1]
    - lacks: [resolve B 3RD1]

- name: a defeated character of another subtype is still on the team
  p1: {play: [A = character trooper], defeated: [B = character jedi], hand: [It = 15095], resources: 3}
  steps:
    - lacks: [play It]

- name: two staffs save two
  p1: {play: [A = character die 3RD2 1R 1R 1R 1R 1R, It = 15095 (on A), Other = 15095 (on A)], pool: [A 3RD2]}
  steps:
    - p1: [resolve A 3RD2, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: a support that carries it has no character die to make cheaper
  p1: {play: [Fighter = 22078, Staff = 15095 (on Fighter)], pool: [Fighter 3RD1], resources: 1}
  steps:
    - p1: [resolve Fighter 3RD1, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0}}
