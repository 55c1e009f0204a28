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

- name: opposing troopers add nothing, and the side's cost is paid
  p1: {play: [A = character trooper die 3ID1 2RD 3RD 1Sh 1R -], hand: [Advance = 23064], resources: 2, pool: [A 3ID1]}
  p2: {play: [Foe = character trooper]}
  steps:
    - p1: play Advance
  expect:
    Foe: damage 4
    p1: {resources: 0}
