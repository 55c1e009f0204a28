- name: with its pilot ranged damage is one higher
  p1: {play: [Black Two, "08019"], pool: [Black Two 2RD]}
  steps:
    - p1: [resolve Black Two 3RD, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: indirect damage is not
  p1: {play: [Black Two, "08019"], pool: [Black Two 2ID]}
  steps:
    - p1: resolve Black Two 2ID
  expect:
    Pawn2: damage 2

- name: nor is anything without him
  p1: {play: [Black Two], pool: [Black Two 2RD]}
  steps:
    - p1: [resolve Black Two 2RD, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: a side that is resolved as ranged damage counts as showing it
  source: FAQ, Ataru Strike and Circle of Shelter
  p1: {play: [M = 08019, It = 08030], pool: [It 2ID], hand: [X = 05144], resources: 2}
  steps:
    - p1: [play X, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: an opponent's Mauler does not help it
  p1: {play: [Black Two], pool: [Black Two 2RD]}
  p2: {play: ['"Mauler" Mithel']}
  steps:
    - p1: [resolve Black Two 2RD, pick Pawn1]
  expect: {Pawn1: damage 2}
