- name: activating it hurts both sides
  p1: {play: [BT-1]}
  steps:
    - p1: activate BT-1
  expect:
    Pawn1: damage 1
    Pawn2: damage 1
