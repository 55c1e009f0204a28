- name: one passes shields
  p1: {play: [A = character, Saber = 23057 (on A)], pool: [Saber Sp]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [resolve Saber Sp, option 1, pick B]
  expect: {B: damage 1 shields 1}

- name: a trooper die is turned and resolved
  p1: {play: [A = character, Saber = 23057 (on A)], pool: [Saber Sp, trooper 2F, 3MD]}
  steps:
    - p1: [resolve Saber Sp, option 2, side 1R]
  expect: {p1: {resources: 1, pool: [3MD]}}

- name: a trooper die turned to a side that cannot be paid for stays in the pool
  p1: {play: [Ace = trooper character die 3RD1 1R 1F 1F 1F -, Saber = 23057 (on Ace)], pool: [Saber Sp, Ace -]}
  p2: {pool: [trooper 1R]}
  steps:
    - p1: [resolve Saber Sp, option 2, side 3RD1]
  expect: {p1: {pool: [Ace 3RD1]}, Pawn2: damage 0}

- name: a die whose turn and then removal are replaced is still resolved
  p1: {play: [A = character scoundrel trooper die 1RD 2RD 3RD 1Sh 1R -, Pad = 14090 (on A), Saber = 23057 (on A)], pool: [Saber Sp, A 1R]}
  p2: {play: [Sith = blue character, Choke = 24015 (on Sith)]}
  steps:
    - p1: [resolve Saber Sp, option 2, side -]
    - p2: "yes"
  expect: {Pad: in discard, p1: {resources: 1, pool: []}, next: p2}
