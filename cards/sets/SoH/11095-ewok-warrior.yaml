- name: activating may deal one
  p1: {play: [It = 11095]}
  steps:
    - p1: [activate It, "yes"]
  expect: {Pawn2: damage 1}

- name: the damage goes to the one opponent chosen, who assigns it
  p1: {play: [It = 11095]}
  p2: {play: [A = character]}
  p3: {play: [B = character, C = character]}
  steps:
    - p1: [activate It, "yes", pick p3]
    - p3: 0 to B
  expect: {A: damage 0, B: damage 0, C: damage 1}
