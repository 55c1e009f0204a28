- name: its modifier adds to its other die
  p1: {play: [Droid = 16027 (elite)], pool: [Droid 2RD, Droid +2RD]}
  steps:
    - p1: [resolve Droid 2RD, pick Droid +2RD, pick Pawn2]
  expect: {Pawn2: damage 4}
