- name: a Jedi lets her modifier resolve alone
  p1: {play: [It = 09054, J = character jedi], pool: [It +2MD, 1R]}
  steps:
    - p1: [activate J, yes, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: others do not
  p1: {play: [It = 09054, J = character], pool: [It +2MD]}
  steps:
    - p1: activate J
  expect:
    next: p2
