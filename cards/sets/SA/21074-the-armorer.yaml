- name: with no room for the shield the die is only turned
  p1: {play: [The Armorer (shields 3)], pool: [The Armorer Sp]}
  p2: {pool: [weapon 3MD]}
  steps:
    - p1: [resolve The Armorer Sp, side -]
  expect: {p2: {pool: ["-"]}, next: p2}

- name: her own weapon is turned and resolved
  p1: {play: [The Armorer], pool: [The Armorer Sp, weapon 3MD, 1Sh]}
  steps:
    - p1: [resolve The Armorer Sp, side 1R, "yes"]
  expect: {The Armorer: shields 1, p1: {resources: 1}}

- name: an opponent's is turned for a damage
  p1: {play: [The Armorer], pool: [The Armorer Sp]}
  p2: {pool: [weapon 3MD]}
  steps:
    - p1: [resolve The Armorer Sp, side -, pick Pawn2]
  expect: {Pawn2: damage 1, p2: {pool: ["-"]}}

- name: the shield counts though another is spent as it arrives
  p1: {play: [The Armorer (shields 1), Qui-Gon Jinn's Teachings (on The Armorer)], pool: [The Armorer Sp, weapon 3MD]}
  steps:
    - p1: [resolve The Armorer Sp, "yes", side 1R, "yes"]
  expect: {The Armorer: shields 1, Pawn2: damage 1, p1: {resources: 1}}

- name: with no weapon die she only gains the shield
  p1: {play: [It = 21074], pool: [It Sp]}
  p2: {pool: [2RD]}
  steps:
    - p1: resolve It Sp
  expect: {It: shields 1, Pawn2: damage 0, next: p2}

- name: her own weapon die need not be resolved
  p1: {play: [It = 21074, Gun = upgrade weapon die 1RD 2RD 3RD 1R 1F - (on It)], pool: [It Sp, Gun -]}
  steps:
    - p1: [resolve It Sp, side 3RD, "no"]
  expect: {p1: {pool: [Gun 3RD]}, Pawn2: damage 0}
