- name: unused dice hurt, up to two
  p1: {play: [Stranded]}
  p2: {pool: [1R, 1R, 1R]}
  steps:
    - p1: pass
    - p2: pass
    - p1: pick Pawn2
  expect:
    Pawn2: damage 2

- name: only that player's pool counts
  p1: {play: [Stranded], pool: [1R]}
  p2: {pool: [1R]}
  steps:
    - p1: pass
    - p2: pass
    - p1: pick Pawn2
  expect:
    Pawn2: damage 1
