- name: he must answer an activation
  p1: {play: [Anakin = 23045, A = character]}
  p2: {play: [B = character]}
  turn: p2
  steps:
    - p2: activate B
    - offers: [pass, activate Anakin]

- name: when exhausted he need not
  p1: {play: [Anakin = 23045 (exhausted), A = character]}
  p2: {play: [B = character]}
  turn: p2
  steps:
    - p2: activate B
    - has: [activate A]

- name: a guardian's removal lets him strike
  p1: {play: [Anakin = 23045, "A = character; Guardian"], pool: [Anakin 1MD, 3MD]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate A, pick 2RD, "yes", pick Pawn2]
  expect: {Pawn2: damage 2, p1: {pool: [3MD]}}

- name: a duty that has begun outlasts the loss of his abilities
  turn: p2
  p1: {play: [Anakin = 23045, A = character]}
  p2: {play: [B = character], hand: [Mind Extraction], resources: 2}
  steps:
    - p2: activate B
    - p1: pass
    - p2: [play Mind Extraction, pick Anakin]
    - offers: [pass, activate Anakin]

- name: his die is resolved from an opponent's pool
  p1: {play: [It = 23045, "Wall = character; Guardian"]}
  p2: {pool: [It 1MD, 2RD]}
  steps:
    - p1: [activate Wall, pick 2RD, "yes", pick Pawn2]
  expect: {Pawn2: damage 2, p2: {pool: []}}

- name: a pass does not lift the duty
  turn: p2
  p1: {play: [It = 23045], pool: [1R]}
  p2: {play: [B = character die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p2: activate B
    - p1: pass
    - p2: resolve B 1R
    - offers: [pass, activate It]
