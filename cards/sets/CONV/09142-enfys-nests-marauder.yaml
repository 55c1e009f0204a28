- name: a side with a cost adds indirect damage
  p1: {play: [Enfys Nest's Marauder], pool: [Enfys Nest's Marauder 2R1], resources: 1}
  steps:
    - p1: [resolve Enfys Nest's Marauder 2R1, yes]
  expect: {Pawn2: damage 1}

- name: a free side does not
  p1: {play: [Enfys Nest's Marauder], pool: [Enfys Nest's Marauder 1Sh]}
  steps:
    - p1: [resolve Enfys Nest's Marauder 1Sh, pick Enfys Nest's Marauder]
  expect: {Pawn2: damage 0, next: p2}
