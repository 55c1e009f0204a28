- name: it rolls in and counts its first token
  p1: {play: [Droid = 23038]}
  luck: [1R]
  steps:
    - p1: use Droid
    - p2: pass
    - p1: resolve Droid 1R
  expect: {Droid: damage 1 ready, Pawn2: damage 1}

- name: the damage stops at three
  p1: {play: [Droid = 23038 (damage 3)], pool: [Droid 1R]}
  steps:
    - p1: resolve Droid 1R
  expect: {Droid: damage 4, Pawn2: damage 3}
