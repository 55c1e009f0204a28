- name: dice in both pools count
  p1: {hand: [Imperial Justice], resources: 1, play: [Ace = red character], pool: [1R, 1Sh]}
  p2: {pool: [+2R]}
  steps:
    - p1: [play Imperial Justice, name resource]
  expect:
    Pawn2: damage 2

- name: four is the most
  p1: {hand: [Imperial Justice], resources: 1, play: [Ace = red character], pool: [1R, 1R, 1R, 1R, 1R]}
  steps:
    - p1: [play Imperial Justice, name resource]
  expect:
    Pawn2: damage 4

- name: it needs a red character
  p1: {hand: [Imperial Justice], resources: 1, pool: [1R]}
  steps:
    - p1: play Imperial Justice
  expect:
    next: p2

- name: each opponent takes it, and blanks can be named
  p1: {hand: [It = 22020], resources: 1, play: [A = red character], pool: ["-"]}
  p2: {pool: ["-"]}
  p3: {pool: [1R]}
  steps:
    - p1: [play It, name blank]
  expect: {Pawn2: damage 2, Pawn3: damage 2, A: damage 0}
