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

- name: the event itself is not a Red card in play, but a plot is
  p1: {play: [Me = red character], hand: [It = 08125], pool: [2ID], resources: 1}
  p2: {play: [Foe = character, Plan = red plot]}
  steps:
    - p1: play It
  expect: {Foe: damage 3}
