- name: a costly yellow die is cheaper
  p1: {hand: [It = 09147], resources: 0, pool: [yellow 3ID1, yellow 1ID, red 2ID1]}
  steps:
    - p1: play It
  expect:
    Pawn2: damage 3
    next: p1 extra
