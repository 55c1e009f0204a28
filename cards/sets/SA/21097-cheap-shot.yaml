- name: a die of value one shoots
  p1: {hand: [Cheap Shot], resources: 0, pool: [1R, 2R, +1Sh]}
  p2: {pool: [1F]}
  steps:
    - p1: [play Cheap Shot, pick Pawn2]
  expect:
    Pawn2: damage 1
    p1: {pool: [2R, +1Sh], resources: 0}
    next: p1 extra
