- name: a piloted vehicle's resource deals both kinds of damage
  luck: [Zorii Bliss 2ID]
  p1: {play: [Zorii Bliss, Jet = support vehicle die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: [activate Zorii Bliss, yes]
    - p2: pass
    - p1: [resolve Jet 1R, pick Pawn2]
  expect:
    Pawn2: damage 2
    next: p2

- name: without a pilot only the indirect damage is dealt, and other dice do nothing
  p1: {play: [Zorii Bliss], pool: [support vehicle 1R, support 2R, support vehicle 1Sh]}
  steps:
    - p1: [resolve 1R, resolve 2R]
    - p2: pass
    - p1: [resolve 1Sh, pick Zorii Bliss]
  expect:
    Pawn2: damage 1
    next: p2
