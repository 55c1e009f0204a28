- name: you resolve an opposing vehicle's die without its cost
  p1: {hand: [Commandeer], resources: 2, pool: [support vehicle 1RD]}
  p2: {pool: [support vehicle 4RD2, support 2RD]}
  steps:
    - p1: [play Commandeer, pick Pawn2]
  expect:
    Pawn2: damage 4
    p2: {pool: [2RD]}

- name: an indirect cost is still paid
  p1: {hand: [It = 03061], resources: 2}
  p2: {play: [Tank = support vehicle die 3RDi1 2MD 1F 1Sh 1R -], pool: [Tank 3RDi1]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn1: damage 1, Pawn2: damage 3}
