- name: adds the cost
  p1: {pool: [3RD2], play: [A = character], hand: [It = 03067], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick B]
  expect:
    B: damage 5
    p1: {resources: 3}

- name: an indirect cost adds nothing
  p1: {hand: [It = 03067], pool: [3RDi1]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn1: damage 1, Pawn2: damage 3}
