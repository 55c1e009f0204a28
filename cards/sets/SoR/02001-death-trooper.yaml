- name: its modifier adds to another trooper's die
  p1: {play: [A = 02001, B = 02001], pool: [A 2RD, B +2RD]}
  steps:
    - p1: [resolve A 2RD, pick B +2RD, pick Pawn2]
  expect: {Pawn2: damage 4, A: health 10 trooper red villain}
