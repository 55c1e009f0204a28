- name: deals the gap between hands
  p1: {pool: [It Sp], hand: [3x Filler], play: [A = character, It = 03008]}
  p2: {hand: [Filler], play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    B: damage 2

- name: with three players, the hand is that of the victim's player
  p1: {play: [It = 03008], pool: [It Sp], hand: [4x Filler]}
  p2: {hand: [5x Filler]}
  p3: {hand: [Filler]}
  steps:
    - p1: [resolve It Sp, pick Pawn3]
  expect: {Pawn3: damage 3}
