- name: rolling in hurts, rerolling does not
  p1: {play: [A = character, It = 09053], hand: [X = event]}
  steps:
    - p1: [activate It, yes, pick Pawn2]
    - p2: pass
    - p1: reroll with X
  expect:
    Pawn2: damage 1
    next: p2
