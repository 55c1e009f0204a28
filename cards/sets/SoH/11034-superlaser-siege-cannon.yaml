- name: it charges and fires
  p1: {play: [A = character, Cannon = 11034], resources: 5, pool: [Cannon 2RD]}
  p2: {claimed: true}
  steps:
    - p1: use Cannon
    - lacks: [number 5]
    - p1: [number 4, resolve Cannon 2RD, "yes", pick Pawn2]
  expect: {Pawn2: damage 7, Cannon: resources 0, p1: {resources: 1}}
