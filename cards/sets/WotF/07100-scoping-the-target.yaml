- name: five symbols deal two
  p1: {pool: [1RD, 1MD, 1R, 1Sh, "-"], hand: [Scoping the Target], resources: 9}
  steps:
    - p1: [play Scoping the Target, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: four do nothing
  p1: {pool: [1RD, 2RD, 1MD, 1R, 1Sh], hand: [Scoping the Target], resources: 9}
  steps:
    - p1: play Scoping the Target
  expect:
    Pawn2: damage 0
    next: p2

- name: ten can defeat
  p1: {pool: [1RD, 1MD, 1ID, 1R, 1Sh, 1Dr, 1Dc, 1F, Sp, "-"], hand: [Scoping the Target], resources: 9}
  steps:
    - p1: [play Scoping the Target, option 2, pick Pawn2]
  expect:
    winner: p1

- name: a side with no symbol is not a fifth
  p1: {pool: [1RD, +1MD, 1R, 1Sh, "+2*"], hand: [Scoping the Target], resources: 1}
  p2: {pool: [1F]}
  steps:
    - p1: play Scoping the Target
  expect: {Pawn2: damage 0, next: p2}
