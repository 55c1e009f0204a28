- name: his melee alone can be ranged
  p1: {play: [Zeb Orrelios], pool: [Zeb Orrelios 2MD, 1MD, +1RD]}
  steps:
    - lacks: [resolve 1MD as ranged]
    - p1: [resolve Zeb Orrelios 2MD as ranged, pick +1RD, pick Pawn2]
  expect:
    Pawn2: damage 3
