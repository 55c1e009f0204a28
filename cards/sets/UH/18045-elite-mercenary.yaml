- name: its value is your resources
  p1: {play: [Merc = 18045], pool: [Merc XID], resources: 2}
  steps:
    - p1: resolve Merc XID
  expect: {Pawn2: damage 2}

- name: it stops at three
  p1: {play: [Merc = 18045], pool: [Merc XID], resources: 5}
  steps:
    - p1: resolve Merc XID
  expect: {Pawn2: damage 3}
