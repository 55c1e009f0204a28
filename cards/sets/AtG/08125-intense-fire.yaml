- name: more red adds two
  p1: {play: [A = red character], pool: [1ID, 1R], hand: [Intense Fire], resources: 1}
  steps:
    - p1: [play Intense Fire]
  expect: {Pawn2: damage 3}

- name: a tie adds one
  p1: {pool: [1ID], hand: [Intense Fire], resources: 1}
  steps:
    - p1: [play Intense Fire]
  expect: {Pawn2: damage 2}
