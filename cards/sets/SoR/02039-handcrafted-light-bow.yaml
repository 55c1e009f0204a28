- name: the first special deals three
  p1: {play: [A = character, Handcrafted Light Bow (on A)], pool: [Handcrafted Light Bow Sp]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [resolve Handcrafted Light Bow Sp, ability Handcrafted Light Bow, pick B]
  expect:
    B: damage 2 shields 0

- name: the second strips shields and deals two
  p1: {play: [A = character, Handcrafted Light Bow (on A)], pool: [Handcrafted Light Bow Sp]}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: [resolve Handcrafted Light Bow Sp, ability Handcrafted Light Bow 2, pick B]
  expect:
    B: damage 2 shields 0

- name: a character without shields still takes the two
  p1: {play: [It = 02039 (on Pawn1)], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, ability It 2, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: the reprint's second special strips three shields before its damage
  p1: {play: [A = character, It = 20080 (on A)], pool: [It Sp]}
  p2: {play: [B = character (shields 3), C = character (shields 1)]}
  steps:
    - p1: [resolve It Sp, ability It 2, pick B]
  expect: {B: damage 2 shields 0, C: damage 0 shields 1}
