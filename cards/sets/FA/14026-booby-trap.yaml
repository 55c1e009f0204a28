- name: a detected card hurts its owner
  p1: {hand: [It = 14026], resources: 1}
  p2: {hand: [A = event cost 3 (detected), B = event cost 5]}
  steps:
    - p1: [play It]
  expect: {Pawn2: damage 3, p2: {hand: [B]}}
- name: your own detected card may go, and hurts you
  p1: {hand: [It = 14026, X = event cost 2 (detected)], resources: 1}
  p2: {hand: [Y = event cost 3 (detected), Z = event cost 4]}
  steps:
    - p1: [play It]
    - offers: [pick X, pick Y]
    - p1: [pick X]
  expect: {X: in discard, Pawn1: damage 2, Pawn2: damage 0}
