- name: a right guess removes the die and deals one
  p1: {hand: [I Have Foreseen It], resources: 1, pool: [1F]}
  p2: {pool: [A = 3RD, B = 2R]}
  luck: [A 1Sh]
  steps:
    - p1: [play I Have Foreseen It, number 1]
    - offers: [pick A 3RD, pick B 2R]
    - p1: pick A 3RD
    - offers: [pick Pawn1, pick Pawn2]
    - p1: pick Pawn2
  expect:
    Pawn2: damage 1
    p2: {pool: [B 2R]}

- name: a blank counts as zero
  p1: {hand: [I Have Foreseen It], resources: 1}
  p2: {pool: [A = 3RD]}
  luck: [A -]
  steps:
    - p1: [play I Have Foreseen It, number 0, pick Pawn2]
  expect:
    Pawn2: damage 1
    p2: {pool: []}

- name: a wrong guess only rerolls
  p1: {hand: [I Have Foreseen It], resources: 1}
  p2: {pool: [A = 3RD]}
  luck: [A 1Sh]
  steps:
    - p1: [play I Have Foreseen It, number 3]
  expect:
    Pawn2: damage 0
    p2: {pool: [A 1Sh]}
    next: p2

- name: with no die to reroll a guess of zero deals nothing
  p1: {hand: [It = 19013], resources: 1}
  steps:
    - p1: [play It, number 0]
  expect: {Pawn2: damage 0, next: p2}

- name: a value that is X can be guessed
  p1: {hand: [It = 19013], resources: 1}
  p2: {play: [S = 01031], pool: [S -], hand: [7x Filler]}
  steps:
    - p1: play It
    - has: [number 7]
