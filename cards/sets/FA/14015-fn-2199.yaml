- name: a weapon's die comes in and resolves
  p1: {play: [It = 14015, Gun = upgrade weapon die 1RD 2RD 3RD 1Sh 1R - (on It), Kit = upgrade die 1RD 2RD 3RD 1Sh 1R - (on It)]}
  luck: [3RD]
  steps:
    - p1: [use It, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {pool: []}}

- name: a blank is removed
  p1: {play: [It = 14015, Gun = upgrade weapon die 1RD 2RD 3RD 1Sh 1R - (on It)]}
  luck: ["-"]
  steps:
    - p1: [use It]
  expect: {p1: {pool: []}}

- name: he finds a weapon among the top four
  p1: {play: [It = 14015], deck: [8x Filler, Gun = upgrade weapon, Deep = upgrade weapon]}
  p2: {play: [B = character die - - - - - -]}
  setup: true
  luck: [It 2MD]
  steps:
    - p1: [done]
    - p2: [done]
    - p1: [pick p1, "yes"]
  expect: {Gun: in hand, Deep: in deck}

- name: a weapon die that is in the pool already is left alone
  p1: {play: [It = 14015, Gun = upgrade weapon die 1RD 2RD 3RD1 1Sh 1R - (on It)], pool: [Gun 2RD]}
  steps:
    - p1: use It
  expect: {Pawn2: damage 0, p1: {pool: [Gun 2RD]}, next: p2}

- name: a weapon die whose cost cannot be paid is removed, and other dice stay put
  p1: {play: [It = 14015, Gun = upgrade weapon die 1RD 2RD 3RD1 1Sh 1R - (on It), Kit = upgrade equipment die 1RD 2RD 3RD 1Sh 1R - (on It), B = character, Axe = upgrade weapon die 1MD 2MD 3MD 1Sh 1R - (on B)]}
  luck: [Gun 3RD1]
  steps:
    - p1: use It
  expect: {Pawn2: damage 0, p1: {pool: []}, next: p2}
