- name: a leader turns
  p1: {play: [A = character leader], hand: [Chance Encounter], resources: 1}
  p2: {pool: [2R]}
  steps:
    - p1: [play Chance Encounter, option 1, side 1MD]
  expect: {p2: {pool: [1MD]}}

- name: a scoundrel rerolls
  luck: [B 1MD]
  p1: {play: [A = character scoundrel], hand: [Chance Encounter], resources: 1}
  p2: {pool: [B = 2R]}
  steps:
    - p1: [play Chance Encounter, option 2, pick B 2R]
  expect: {p2: {pool: [B 1MD]}}

- name: a trooper removes a low die
  p1: {play: [A = character trooper], hand: [Chance Encounter], resources: 1}
  p2: {pool: [1R, 2R]}
  steps:
    - p1: [play Chance Encounter, option 3]
  expect: {p2: {pool: [2R]}}

- name: a trooper support reaches specials, blanks and small modifiers
  p1: {play: [T = support trooper], hand: [It = 10014], resources: 1, pool: ["-"]}
  p2: {pool: [Sp, +1RD, 2RD]}
  steps:
    - p1: [play It, option 3]
    - offers: [pick -, pick Sp, pick +1RD]
