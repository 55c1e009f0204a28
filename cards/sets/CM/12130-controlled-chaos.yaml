- name: a second try adds a hit
  luck: [1Sh, 1R, 1Sh]
  p1: {hand: [Chaos = 12130], resources: 2, pool: [2RD, 2MD, 2Sh]}
  steps:
    - p1: [play Chaos, name shield, pick 2RD, pick 2MD, done, "yes", pick 1R]
  expect: {Pawn2: damage 2, p1: {resources: 0}}
