- name: each card of the colour hurts
  p1: {play: [A = character, It = 05005], pool: [It Sp]}
  p2: {hand: [X = red event, Y = red support, Z = blue event]}
  steps:
    - p1: [resolve It Sp, name red]
  expect:
    Pawn2: damage 2
    p1: {sees: [X, Y, Z]}
