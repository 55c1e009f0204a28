- name: two other dice add two
  luck: [A 1R, B 1R, C 1R]
  p1: {pool: [A = yellow 2MD, B = 2RD, C = 3RD], hand: [Daring Gambit], resources: 2}
  steps:
    - p1: [play Daring Gambit]
  expect: {p1: {resources: 3, pool: 0}}

- name: a die that cannot be rerolled spoils the gambit
  p1: {play: ["S = support; ongoing: dice red cannot be rerolled"], pool: [A = yellow 2MD, B = red 2RD], hand: [Daring Gambit], resources: 2}
  luck: [A 1R]
  steps:
    - p1: [play Daring Gambit]
  expect: {p1: {resources: 0, pool: 0}}

- name: with no yellow die to resolve, all the dice are still lost
  p1: {play: [A = yellow character die +2RD 1R 1R 1R 1R -], hand: [It = 08094], resources: 2, pool: [A 1R, X = 1R]}
  luck: [A +2RD, X 1RD]
  steps:
    - p1: play It
  expect: {p1: {pool: 0}, Pawn2: damage 0, next: p2}
