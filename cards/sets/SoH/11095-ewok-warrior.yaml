- name: activating may deal one
  p1: {play: [It = 11095]}
  steps:
    - p1: [activate It, "yes"]
  expect: {Pawn2: damage 1}
