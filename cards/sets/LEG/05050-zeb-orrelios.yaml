- name: his melee alone can be ranged
  p1: {play: [Zeb Orrelios], pool: [Zeb Orrelios 2MD, 1MD, +1RD]}
  steps:
    - lacks: [resolve 1MD as ranged]
    - p1: [resolve Zeb Orrelios 2MD as ranged, pick +1RD, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: as ranged it takes a ranged modifier and not a melee one
  p1: {play: [It = 05050], pool: [It 2MD, +1RD, +3MD]}
  steps:
    - p1: resolve It 2MD as ranged
    - offers: [pick +1RD, done]
    - p1: [pick +1RD, pick Pawn2]
  expect: {Pawn2: damage 3}
