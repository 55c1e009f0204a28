- name: a second try adds a hit
  luck: [1Sh, 1R, 1Sh]
  p1: {hand: [Chaos = 12130], resources: 2, pool: [2RD, 2MD, 2Sh]}
  steps:
    - p1: [play Chaos, name shield, pick 2RD, pick 2MD, done, "yes", pick 1R]
  expect: {Pawn2: damage 2, p1: {resources: 0}}

- name: opposing dice count, and dice left alone do not
  p1: {hand: [It = 12130], resources: 1, pool: [2Sh]}
  p2: {pool: [2RD]}
  luck: [1Sh]
  steps:
    - p1: [play It, name shield, pick 2RD]
  expect: {Pawn2: damage 1}
