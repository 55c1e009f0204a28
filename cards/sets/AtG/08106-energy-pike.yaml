- name: at most three
  p1: {play: [Energy Pike (on Pawn1)], pool: [Energy Pike Sp], resources: 4}
  steps:
    - p1: [resolve Energy Pike Sp, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: two for two
  p1: {play: [Energy Pike (on Pawn1)], pool: [Energy Pike Sp], resources: 2}
  steps:
    - p1: [resolve Energy Pike Sp, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: the opponent's resources add nothing
  p1: {play: [A = character, It = 08106 (on A)], pool: [It Sp], resources: 1}
  p2: {resources: 3}
  steps:
    - p1: [resolve It Sp, pick Pawn2]
  expect:
    Pawn2: damage 1
    p1: {resources: 1}
