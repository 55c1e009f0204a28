- name: counts rerolled dice only
  p1: {play: [A = red character], pool: [2MD, 3RD], hand: [It = 03091], resources: 5}
  p2: {play: [B = character]}
  luck: [1RD]
  steps:
    - p1: [play It]
    - p1: [pick 2MD, done, pick B]
  expect:
    B: damage 1

- name: a ranged modifier counts, and a die that cannot be rerolled does not
  p1: {play: [A = red character die 1MD 2RD 3ID 1Sh 1R -, No Room For Failure, Gun = upgrade die +2RD 1R 1R 1R - - (on A)], hand: [It = 03091], pool: [A 2RD, Gun 1R], resources: 1}
  luck: [+2RD]
  steps:
    - p1: [play It, pick Gun 1R, pick Pawn2]
  expect: {Pawn2: damage 1}
