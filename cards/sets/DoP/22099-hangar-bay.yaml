- name: the battlefield is handed over for a damage, and can come back
  p1: {battlefield: Hangar Bay}
  steps:
    - p1: [activate Pawn1, yes]
    - p2: [activate Pawn2, yes]
  expect:
    Pawn1: damage 1
    Pawn2: damage 1
    battlefield: p1

- name: declined, it stays
  p1: {battlefield: Hangar Bay}
  steps:
    - p1: [activate Pawn1, no]
    - p2: activate Pawn2
  expect:
    Pawn2: damage 0
    battlefield: p1
    next: p1

- name: the one who gets the battlefield takes the damage
  p1: {battlefield: 22099}
  p2: {}
  p3: {}
  steps:
    - p1: [activate Pawn1, "yes", pick p3]
  expect: {battlefield: p3, Pawn3: damage 1, Pawn2: damage 0}
