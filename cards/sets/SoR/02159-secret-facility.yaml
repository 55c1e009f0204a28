- name: three dice of mixed damage
  p1: {battlefield: It = 02159, pool: [1MD, 2RD, 3ID, 4MD, 1R]}
  steps:
    - p1: [claim, ability It]
    - lacks: [resolve 1R]
    - p1: [resolve 1MD, pick Pawn2, resolve 2RD, pick Pawn2, resolve 3ID]
  expect:
    Pawn2: damage 6
    next: p2
