- name: all three apply
  p1: {hand: [It = 09132], resources: 1, pool: [2RD, 1F, 1Dc]}
  p2: {hand: [X = event]}
  steps:
    - p1: [play It, pick Pawn2, pick 1F, side 1R]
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

- name: an empty hand cannot be chosen
  p1: {hand: [It = 09132, Filler], pool: [1Dc], resources: 1}
  steps:
    - p1: play It
  expect: {p1: {hand: 0}}

- name: a ranged modifier counts, and the focus die can turn itself
  p1: {hand: [It = 09132], resources: 1, pool: [+2RD, 1F]}
  steps:
    - p1: [play It, pick Pawn2, pick 1F, side 1R]
  expect: {Pawn2: damage 1, p1: {pool: [+2RD, 1R]}}
