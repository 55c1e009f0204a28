- name: an opposing blank waives the cost
  p1: {play: [Hunter = 23003], pool: [Hunter 3MD1]}
  p2: {pool: ["-"]}
  steps:
    - p1: [resolve Hunter 3MD1, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: it waives a cost in damage too
  p1: {play: [Hunter = 23003], pool: [Hunter 3IDi1]}
  p2: {pool: ["-"]}
  steps:
    - p1: resolve Hunter 3IDi1
  expect: {Pawn2: damage 3, Hunter: damage 0}

- name: his own side's blank does not
  p1: {play: [Hunter = 23003], pool: [Hunter 3MD1, "-"]}
  steps:
    - lacks: [resolve Hunter 3MD1]

- name: a teammate's blank takes nothing off
  alliances: true
  p1: {play: [It = 23003 (elite)], pool: [It 3MD1]}
  p2: {pool: ["-"]}
  p3: {}
  p4: {}
  steps:
    - lacks: [resolve It 3MD1]
