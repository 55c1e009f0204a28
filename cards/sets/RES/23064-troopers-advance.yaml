- name: three troopers add two
  p1: {play: [A = character trooper, B = character trooper, Squad = support trooper die 1RD 2RD 3RD 1Sh 1R -], hand: [Advance = 23064], resources: 1, pool: [Squad 1RD, 3MD]}
  steps:
    - p1: [play Advance, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: one trooper adds one
  p1: {play: [A = character trooper die 1RD 2RD 3RD 1Sh 1R -], hand: [Advance = 23064], resources: 1, pool: [A 1RD]}
  steps:
    - p1: [play Advance, pick Pawn2]
  expect: {Pawn2: damage 2}
