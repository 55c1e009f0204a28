- name: each chosen character takes one
  p1: {play: [Droid Commandos], pool: [Droid Commandos Sp]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [resolve Droid Commandos Sp, pick A, pick B]
  expect: {A: damage 1, B: damage 1, Pawn1: damage 0}

- name: your own characters may be chosen, each once
  p1: {play: [Droid Commandos], pool: [Droid Commandos Sp]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [resolve Droid Commandos Sp, pick Pawn1, pick A]
    - offers: [pick B, done]
    - p1: done
  expect: {Pawn1: damage 1, A: damage 1, B: damage 0}
