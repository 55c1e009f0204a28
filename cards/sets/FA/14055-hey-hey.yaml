- name: resources raise a support die
  p1: {play: [A = character engineer], hand: [It = 14055], resources: 3, pool: [support 1ID, upgrade 2ID]}
  steps:
    - p1: [play It, number 2]
  expect: {Pawn2: damage 3, p1: {resources: 1}}

- name: it needs an engineer
  p1: {hand: [It = 14055], resources: 0, pool: [support 1ID]}
  steps:
    - p1: [play It]
  expect: {Pawn2: damage 0}

- name: in the FFG editions the resources are spent though the later spot fails
  rules: ffg-revised
  p1: {hand: [It = 14055], resources: 3, pool: [support 1ID]}
  steps:
    - p1: [play It, number 2]
  expect: {Pawn2: damage 0, p1: {resources: 1}}

- name: with nothing spent the die still resolves
  p1: {play: [A = character engineer], hand: [It = 14055], resources: 3, pool: [support 1ID]}
  steps:
    - p1: [play It, number 0]
  expect: {Pawn2: damage 1, p1: {resources: 3}}

- name: what is spent leaves less for the die's own cost
  p1: {play: [A = character engineer, Tank = support die 3RD1 2RD 1R - - -], pool: [Tank 3RD1], hand: [It = 14055], resources: 3}
  steps:
    - p1: [play It, number 2, pick Pawn2]
  expect: {Pawn2: damage 5, p1: {resources: 0}}
