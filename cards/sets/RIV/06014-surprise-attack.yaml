- name: adds one
  p1: {pool: [2RD, 1R], play: [A = character], hand: [It = 06014], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick B]
  expect:
    B: damage 3

- name: a lone modifier is not resolved
  p1: {hand: [It = 06014], pool: [+2ID, 1Sh], resources: 1}
  steps:
    - p1: play It
  expect: {Pawn2: damage 0, p1: {pool: 2}}
