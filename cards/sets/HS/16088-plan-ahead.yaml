- name: three symbols resolve, each once
  p1: {hand: [Plan Ahead], pool: [red 1R, red 2R, red 2ID, red 1Dr, blue 1Sh]}
  p2: {resources: 1}
  steps:
    - p1: [play Plan Ahead, resolve 2R]
    - offers: [resolve 2ID, resolve 1Dr, done]
    - p1: resolve 2ID
    - offers: [resolve 1Dr, done]
    - p1: resolve 1Dr
  expect: {Pawn2: damage 2, p1: {resources: 2, pool: [1R, 1Sh]}, p2: {resources: 0}}

- name: a die counts as showing the symbol that it is resolved as
  p1: {play: [Aim = 08104], hand: [Plan Ahead], pool: [red 1ID, red 2ID]}
  steps:
    - p1: [play Plan Ahead, resolve 1ID, resolve 2ID as ranged, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: a modifier cannot join a die of its symbol
  p1: {pool: [red 2RD, red +1RD, blue 1R], hand: [16088]}
  steps:
    - p1: [play Plan Ahead, resolve 2RD, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {pool: [+1RD, 1R]}}
