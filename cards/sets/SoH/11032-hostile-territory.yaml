- name: even its controller suffers without the battlefield
  p1: {play: [A = character, Territory = 11032]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: pass
    - p2: pass
  expect: {A: damage 2, Pawn2: damage 0}
