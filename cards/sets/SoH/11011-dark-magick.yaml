- name: a cursed character is hurt as well
  luck: [1R]
  p1: {play: [A = character, Hex = downgrade curse (on Foe)], hand: [Magick = 11011]}
  p2: {play: [Foe = character die 1RD 2RD 3MD 1Sh 1R -], pool: [Foe 2RD, 3RD]}
  steps:
    - p1: [play Magick, pick Foe, pick Foe 2RD]
  expect: {Foe: damage 1, p2: {pool: [Foe 1R, 3RD]}}

- name: others are not
  p1: {hand: [Magick = 11011]}
  steps:
    - p1: [play Magick, pick Pawn2]
  expect: {Pawn2: damage 0}

- name: a cursed character with no dice in the pool is hurt
  p1: {hand: [It = 11011], play: [A = character, C = downgrade curse (on B)]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick B]
  expect: {B: damage 1}
