- name: a die with a cost resolves, and another turns to a different symbol
  p1: {play: [A = character die 1RD 2ID 3ID 1Sh 1R -, Droid = 18028], pool: [A 1R, Droid 3IDi1]}
  steps:
    - p1: use Droid
    - expect: {A: damage 1, Pawn2: damage 3}
    - offers: [side 1RD, side 1Sh, side -]

- name: with no such die nothing turns
  p1: {play: [Droid = 18028], pool: [1R]}
  steps:
    - p1: use Droid
  expect: {p1: {pool: [1R]}, next: p2}

- name: a special that rerolls its die was still a special
  p1: {play: [Tactical Droid, Gun = 06016 (on Pawn1), Box = support die 1RD 2RD 1Sh 1R Sp -], pool: [Gun Sp1, Box -], resources: 1}
  luck: [Gun 2RD]
  steps:
    - p1: [use Tactical Droid, pick Pawn2, "yes", pick Box -]
    - offers: [side 1RD, side 2RD, side 1Sh, side 1R]

- name: a cost in indirect damage is a cost
  p1: {play: [Tactical Droid], pool: [2Ri1]}
  steps:
    - p1: use Tactical Droid
  expect: {Pawn1: damage 1, p1: {resources: 2}}

- name: the die that turns can go to a blank, but not to the symbol resolved
  p1: {play: [Tactical Droid], pool: [2Ri1, +1R, 1Sh]}
  steps:
    - p1: [use Tactical Droid, pick +1R]
    - lacks: [side 1R]
    - has: [side 1MD, side -]
