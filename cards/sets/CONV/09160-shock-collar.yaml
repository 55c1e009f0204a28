- name: activating hurts
  p1: {hand: [It = 09160], resources: 2}
  steps:
    - p1: play It
    - p2: activate Pawn2
  expect:
    Pawn2: damage 1
