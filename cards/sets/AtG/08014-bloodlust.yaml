- name: the host's damage may add one, and other dice do not
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, Bloodlust (on A)], pool: [A 2RD, 1RD]}
  steps:
    - p1: [resolve A 2RD, pick Pawn2, yes, pick Pawn2, resolve 1RD, pick Pawn2]
  expect:
    Pawn2: damage 4
    next: p2

- name: its resource adds nothing
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, Bloodlust (on A)], pool: [A 1R]}
  steps:
    - p1: resolve A 1R
  expect:
    next: p2
