- name: a red ranged die deals one more
  p1: {hand: [Firepower], resources: 1, pool: [red 2RD, red support vehicle 1RD, blue 3RD, red 2MD, red +1RD]}
  steps:
    - p1: play Firepower
    - offers: [resolve 2RD, resolve 1RD]
    - p1: [resolve 2RD, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: a vehicle's deals two more
  p1: {hand: [Firepower], resources: 1, pool: [red support vehicle 2RD]}
  steps:
    - p1: [play Firepower, pick Pawn2]
  expect:
    Pawn2: damage 4
