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
