- name: it charges and fires
  p1: {play: [A = character, Cannon = 11034], resources: 5, pool: [Cannon 2RD]}
  p2: {claimed: true}
  steps:
    - p1: use Cannon
    - lacks: [number 5]
    - p1: [number 4, resolve Cannon 2RD, "yes", pick Pawn2]
  expect: {Pawn2: damage 7, Cannon: resources 0, p1: {resources: 1}}

- name: the resources on it raise a disrupt side but do not pay for a costly one
  p1: {play: [Cannon = 11034 (elite resources 2)], pool: [Cannon 3Dr, Cannon 4RD1]}
  p2: {resources: 6}
  steps:
    - lacks: [resolve Cannon 4RD1]
    - p1: [resolve Cannon 3Dr, "yes"]
  expect: {Cannon: resources 0, p2: {resources: 1}}
