- name: another character is hurt to boost its damage die
  source: its erratum
  p1: {play: [Snoke, A = character die 2RD 1R - - - - (elite), B = character], pool: [A 2RD, A 1R, character 3MD]}
  steps:
    - p1: use Snoke
    - offers: [pick A, pick B]
    - p1: [pick A, pick Pawn2]
  expect:
    A: damage 1
    Pawn2: damage 4
    p1: {pool: [A 1R, 3MD]}

- name: a character that this defeats resolves nothing
  source: its clarification
  p1: {play: [Snoke, A = character die 2RD 1R - - - - (damage 9)], pool: [A 2RD]}
  steps:
    - p1: use Snoke
  expect:
    A: defeated
    Pawn2: damage 0
    next: p2
