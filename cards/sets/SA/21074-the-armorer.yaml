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
