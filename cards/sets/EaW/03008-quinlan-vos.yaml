- name: deals the gap between hands
  p1: {pool: [It Sp], hand: [3x Filler], play: [A = character, It = 03008]}
  p2: {hand: [Filler], play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    B: damage 2
