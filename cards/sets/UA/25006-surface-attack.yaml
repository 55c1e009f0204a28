- name: each player suffers for their own damage dice
  luck: [A 1MD, B 1RD, C 1MD, E 1Sh]
  p1: {hand: [Surface Attack], resources: 1, pool: [A = 2R]}
  p2: {pool: [B = 3R, C = 4R, E = 2Sh]}
  steps:
    - p1: play Surface Attack
  expect: {Pawn1: damage 1, Pawn2: damage 2}

- name: all are hit before anyone is defeated
  p1: {play: [Frail = character (damage 9)], hand: [Surface Attack], resources: 1, pool: [1R]}
  p2: {pool: [2R]}
  luck: [1RD, 1MD]
  steps:
    - p1: play Surface Attack
  expect: {Pawn2: damage 1, winner: p2}

- name: a die that cannot be rerolled still counts
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, 21010], hand: [It = 25006], resources: 1, pool: [A 2RD]}
  steps:
    - p1: play It
  expect: {A: damage 1, Pawn2: damage 0}
