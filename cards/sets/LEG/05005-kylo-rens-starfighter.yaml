- name: each card of the colour hurts
  p1: {play: [A = character, It = 05005], pool: [It Sp]}
  p2: {hand: [X = red event, Y = red support, Z = blue event]}
  steps:
    - p1: [resolve It Sp, name red]
  expect:
    Pawn2: damage 2
    p1: {sees: [X, Y, Z]}

- name: gray can be chosen, and the hand seen is that of the player who is hurt
  p1: {play: [A = character, It = 05005], pool: [It Sp]}
  p2: {hand: [Junk = event]}
  p3: {hand: [Gun = upgrade, Hut = support, Trick = red event]}
  steps:
    - p1: [resolve It Sp, name gray, pick p3]
  expect: {Pawn2: damage 0, Pawn3: damage 2, p1: {sees: [Gun, Hut, Trick]}}
