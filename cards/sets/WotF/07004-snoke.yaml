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

- name: a support that takes damage like a character has no character die
  p1: {play: [Snoke, Guard = 25011], pool: [Guard 1MD]}
  steps:
    - p1: use Snoke
  expect:
    Guard: damage 1
    p1: {pool: [Guard 1MD]}

- name: damage that a Decoy takes over boosts nobody's die
  p1:
    play:
      - Snoke
      - A = character die 1MD 2RD 2ID 1Sh 1R -
      - B = yellow character die 1MD 2RD 2ID 1Sh 1R -
      - Lure = 08105 (on B)
    pool: [A 2ID, B 2ID]
  steps:
    - p1: [use Snoke, pick A, yes]
  expect:
    B: damage 1
    Pawn2: damage 0
