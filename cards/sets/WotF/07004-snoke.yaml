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

- name: a shielded hit still boosts, and an upgrade's die is left
  p1: {play: [It = 07004, A = character die 1RD 2RD 3RD 1Sh 1R - (shields 1), Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on A)], pool: [A 2RD, Gun 3RD]}
  steps:
    - p1: [use It, pick Pawn2]
  expect: {A: damage 0 shields 0, Pawn2: damage 4, p1: {pool: [Gun 3RD]}}

- name: a die that can be resolved as damage is boosted
  p1: {play: [It = 07004, Luke = 07056], pool: [Luke 1Sh]}
  steps:
    - p1: [use It, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: the character's die is resolved from another pool too
  source: part 8, Resolving opponent's die
  p1: {play: [It = 07004, A = character die 1MD 2RD 2ID 1Sh 1R -]}
  p2: {pool: [A 2ID]}
  steps:
    - p1: use It
  expect: {A: damage 1, Pawn2: damage 4}
