- name: three passes shields
  p1: {play: [A = character, Rifle = 23043 (on A)], pool: [Rifle Sp]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [resolve Rifle Sp, ability Rifle, pick B]
  expect: {B: damage 3 shields 1}

- name: two and a shield
  p1: {play: [A = character, Rifle = 23043 (on A)], pool: [Rifle Sp]}
  steps:
    - p1: [resolve Rifle Sp, ability Rifle 2, pick Pawn2, pick A]
  expect: {Pawn2: damage 2, A: shields 1}

- name: one and a removal
  p1: {play: [A = character, Rifle = 23043 (on A)], pool: [Rifle Sp]}
  p2: {pool: [3RD]}
  steps:
    - p1: [resolve Rifle Sp, ability Rifle 3, pick Pawn2, pick 3RD]
  expect: {Pawn2: damage 1, p2: {pool: []}}

- name: it outlives its host
  p1: {play: [A = character (damage 9), B = character, Rifle = 23043 (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {Rifle: on B}

- name: the third special may remove one of your own dice, though its damage is blocked
  p1: {play: [A = character, It = 23043 (on A)], pool: [It Sp, 1R]}
  p2: {play: [B = character (shields 1)], pool: [2RD]}
  steps:
    - p1: [resolve It Sp, ability It 3, pick B, pick 1R]
  expect: {B: damage 0 shields 0, p1: {pool: []}, p2: {pool: [2RD]}}
