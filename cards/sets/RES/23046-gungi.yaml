- name: damage and a shield
  p1: {play: [Gungi = 23046], pool: [Gungi Sp]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [resolve Gungi Sp, option 1, pick B, option 2, pick Gungi]
  expect: {B: damage 1 shields 1, Gungi: shields 1}

- name: a reroll and a shield
  p1: {play: [Gungi = 23046], pool: [Gungi Sp]}
  p2: {pool: [3RD]}
  luck: [1R]
  steps:
    - p1: [resolve Gungi Sp, option 3, pick 3RD, option 2, pick Gungi]
  expect: {p2: {pool: [1R]}}

- name: no option is taken twice
  p1: {play: [Gungi = 23046], pool: [Gungi Sp]}
  p2: {pool: [2RD]}
  steps:
    - p1: [resolve Gungi Sp, option 1, pick Pawn2]
    - offers: [option 2, option 3]
