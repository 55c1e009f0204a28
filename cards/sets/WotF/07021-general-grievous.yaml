- name: he takes a restricted weapon as a fourth upgrade
  p1: {play: [General Grievous, Pal = red character, 3x Pin = upgrade cost 0 (on General Grievous)], hand: ["Axe = upgrade weapon cost 0; only blue", "Robe = upgrade cost 0; only blue"]}
  steps:
    - lacks: [play Robe]
    - p1: [play Axe, done]
  expect:
    Axe: on General Grievous
    p1: {discard: []}
    next: p2

- name: four weapon dice deal four
  p1: {play: [General Grievous, A = 01059 (on General Grievous), B = 01059 (on General Grievous), C = 01063 (on General Grievous), D = 01063 (on General Grievous)], pool: [A 1R, B 1R, C 1R, D 1R]}
  steps:
    - p1: [use General Grievous, pick Pawn2]
  expect:
    Pawn2: damage 4
    p1: {pool: 4}

- name: three and his own die do not
  p1: {play: [General Grievous, A = 01059 (on General Grievous), B = 01059 (on General Grievous), C = 01063 (on General Grievous), D = 01063 (on General Grievous)], pool: [A 1R, B 1R, C 1R, General Grievous 1R]}
  steps:
    - p1: use General Grievous
  expect:
    Pawn2: damage 0
    next: p2

- name: the reprint does not count another character's weapon
  p1:
    play: [It = 20275, B = character, W = upgrade weapon die 1R 1R 1R 1R 1R 1R (on It), X = upgrade weapon die 1R 1R 1R 1R 1R 1R (on It), Y = upgrade weapon die 1R 1R 1R 1R 1R 1R (on It), Z = upgrade weapon die 1R 1R 1R 1R 1R 1R (on B)]
    pool: [W 1R, X 1R, Y 1R, Z 1R]
  steps:
    - p1: use It
  expect: {Pawn2: damage 0, next: p2}

- name: five weapon dice are enough too
  p1:
    play: [It = 07021, A = upgrade weapon die 1RD 2RD 3RD 1Sh 1R - (dice 2 on It), B = upgrade weapon die 1RD 2RD 3RD 1Sh 1R - (on It), C = upgrade weapon die 1RD 2RD 3RD 1Sh 1R - (on It), D = upgrade weapon die 1RD 2RD 3RD 1Sh 1R - (on It)]
    pool: [A 1RD, A 2RD, B 1RD, C 1RD, D 1RD]
  steps:
    - p1: [use It, pick Pawn2]
  expect: {Pawn2: damage 4}

- name: restrictions hold for other upgrades and other hosts
  p1: {play: [It = 07021, Pal = red character], hand: ["Saber = upgrade weapon cost 0; only blue", "Gift = upgrade ability cost 0; only blue"]}
  steps:
    - lacks: [play Gift]
    - p1: play Saber
  expect: {Saber: on It}
