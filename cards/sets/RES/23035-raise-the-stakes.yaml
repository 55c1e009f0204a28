- name: both choices take the roll
  p1: {hand: [Stakes = 23035], resources: 1}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [B 1R]}
  luck: [3RD]
  steps:
    - p1: [play Stakes, pick B]
    - p2: pick Pawn1
  expect: {B: damage 3, Pawn1: damage 3, p2: {pool: []}}

- name: a character chosen by both is dealt the damage once
  p1: {hand: [It = 23035], resources: 1}
  p2: {pool: [3RD]}
  luck: [1R]
  steps:
    - p1: [play It, pick Pawn2]
    - p2: pick Pawn2
  expect: {Pawn2: damage 1, p2: {pool: 0}}

- name: a support that takes damage like a character can be chosen
  p1: {hand: [It = 23035], resources: 1, pool: [2RD]}
  p2: {play: [B = character, Guard = 25011]}
  luck: [1R]
  steps:
    - p1: [play It, pick Guard]
    - p2: pick Pawn1
  expect: {Guard: damage 1, Pawn1: damage 1}
