- name: it strips shields, and a resource removes one of that character's dice
  p1: {play: [Hero = character, On The Hunt (on Hero)], pool: [On The Hunt Sp], resources: 1}
  p2: {play: [Foe = character die 1MD 2RD 1F 1Sh 1R - (shields 3), Gun = upgrade die 1MD 2RD 1F 1Sh 1R - (on Foe)], pool: [Foe 2RD, Gun 1MD, character 3RD]}
  steps:
    - p1: [resolve On The Hunt Sp, pick Foe, yes]
    - offers: [pick Foe 2RD, pick Gun 1MD]
    - p1: pick Gun 1MD
  expect:
    Foe: shields 0
    p1: {resources: 0}
    p2: {pool: [Foe 2RD, 3RD]}

- name: the prey needs no shields, and paying is optional
  p1: {play: [Hero = character, On The Hunt (on Hero)], pool: [On The Hunt Sp], resources: 1}
  p2: {play: [Foe = character die 1MD 2RD 1F 1Sh 1R -], pool: [Foe 2RD]}
  steps:
    - p1: resolve On The Hunt Sp
    - offers: [pick Hero, pick Foe]
    - p1: [pick Foe, no]
  expect:
    p1: {resources: 1}
    p2: {pool: 1}

- name: a character with no shields can still lose an upgrade die
  p1: {play: [A = character, It = 01026 (on A)], pool: [It Sp], resources: 1}
  p2: {play: [B = character, U = upgrade die 1MD 2RD 2ID 1Sh 1R - (on B)], pool: [U 2RD, 3MD]}
  steps:
    - p1: [resolve It Sp, pick B, "yes"]
  expect: {p1: {resources: 0}, p2: {pool: [3MD]}}

- name: an upgrade die of another character is out of reach, and without a resource nothing goes
  p1: {play: [A = character, Hunt = 01026 (on A)], pool: [Hunt Sp], resources: 0}
  p2: {play: [B = character die 1MD 2MD 1R 1F 1Sh - (shields 3)], pool: [B 2MD]}
  steps:
    - p1: [resolve Hunt Sp, pick B]
  expect: {B: shields 0, p2: {pool: [B 2MD]}, next: p2}

- name: its reprint leaves a downgrade's die alone
  p1: {play: [A = character, H = 20079 (on A), D = downgrade die 1R 1R 1R 1R 1R 1R (on B)], pool: [H Sp, D 1R], resources: 1}
  p2: {play: [B = character die 1MD 1R 1R 1R 1R - (shields 3)], pool: [B 1MD]}
  steps:
    - p1: [resolve H Sp, pick B, "yes"]
  expect: {B: shields 0, p1: {pool: [D 1R], resources: 0}, p2: {pool: []}}
