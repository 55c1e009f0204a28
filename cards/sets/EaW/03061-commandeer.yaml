- name: you resolve an opposing vehicle's die without its cost
  p1: {hand: [Commandeer], resources: 2, pool: [support vehicle 1RD]}
  p2: {pool: [support vehicle 4RD2, support 2RD]}
  steps:
    - p1: [play Commandeer, pick Pawn2]
  expect:
    Pawn2: damage 4
    p2: {pool: [2RD]}
