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

- name: your own character is hurt by your own pool
  p1: {play: [Stranded], pool: [1R, "-"]}
  steps:
    - p1: pass
    - p2: pass
    - p1: pick Pawn1
  expect: {Pawn1: damage 2}
