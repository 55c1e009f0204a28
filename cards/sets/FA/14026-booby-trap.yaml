- name: a detected card hurts its owner
  p1: {hand: [It = 14026], resources: 1}
  p2: {hand: [A = event cost 3 (detected), B = event cost 5]}
  steps:
    - p1: [play It]
  expect: {Pawn2: damage 3, p2: {hand: [B]}}
