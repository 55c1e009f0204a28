- name: three damage removes two dice
  p1: {hand: [Smash], resources: 1, pool: [3RD]}
  p2: {pool: [1R, 2R, 3R]}
  steps:
    - p1: [play Smash, pick Pawn2, pick 1R, pick 2R]
  expect: {Pawn2: damage 3, p2: {pool: [3R]}}

- name: no damage removes none
  p1: {hand: [Smash], resources: 1, pool: [3R]}
  p2: {pool: [1R]}
  steps:
    - p1: play Smash
  expect: {p2: {pool: 1}, next: p2}
