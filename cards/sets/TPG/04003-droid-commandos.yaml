- name: each chosen character takes one
  p1: {play: [Droid Commandos], pool: [Droid Commandos Sp]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [resolve Droid Commandos Sp, pick A, pick B]
  expect: {A: damage 1, B: damage 1, Pawn1: damage 0}
