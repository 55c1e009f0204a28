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
