- name: either kind of cost is paid and added to the value
  p1: {hand: [Vicious Tactics], pool: [3IDi2, 2ID1, 1R], resources: 1}
  steps:
    - p1: play Vicious Tactics
    - offers: [resolve 3IDi2, resolve 2ID1]
    - p1: resolve 3IDi2
  expect: {Pawn1: damage 2, Pawn2: damage 5}
