- name: either kind of cost is paid and added to the value
  p1: {hand: [Vicious Tactics], pool: [3IDi2, 2ID1, 1R], resources: 1}
  steps:
    - p1: play Vicious Tactics
    - offers: [resolve 3IDi2, resolve 2ID1]
    - p1: resolve 3IDi2
  expect: {Pawn1: damage 2, Pawn2: damage 5}

- name: a die with no cost, or one that cannot be paid for, is not resolved
  p1: {hand: [Vicious Tactics], pool: [2RD, 3RD2], resources: 1}
  steps:
    - p1: play Vicious Tactics
  expect: {p1: {pool: [2RD, 3RD2], resources: 1}, next: p2}
