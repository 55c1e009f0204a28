- name: the melee die stays in the pool
  p1: {pool: [3MD, 2RD], hand: [Double Strike], resources: 2}
  steps:
    - p1: [play Double Strike, pick Pawn2]
  expect:
    Pawn2: damage 3
    p1: {pool: [3MD, 2RD]}
