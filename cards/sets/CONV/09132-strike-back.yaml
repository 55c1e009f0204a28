- name: all three apply
  p1: {hand: [It = 09132], resources: 1, pool: [2RD, 1F, 1Dc]}
  p2: {hand: [X = event]}
  steps:
    - p1: [play It, pick Pawn2, pick 1F, side 1R, pick p2]
  expect:
    Pawn2: damage 1
    p1: {pool: [2RD, 1R, 1Dc]}
    p2: {hand: []}

- name: their dice do not count
  p1: {hand: [It = 09132], resources: 1}
  p2: {pool: [1RD, 1F, 1Dc]}
  steps:
    - p1: play It
  expect:
    next: p2
