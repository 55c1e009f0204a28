- name: deals one for each yellow die given up, whatever it shows
  p1: {hand: [Fight Dirty], resources: 1, pool: [yellow 3RD, yellow +2MD, yellow 1R, red 2RD]}
  p2: {pool: [yellow 1Sh]}
  steps:
    - p1: play Fight Dirty
    - offers: [done, pick 3RD, pick +2MD, pick 1R]
    - p1: [pick 3RD, pick +2MD, done, pick Pawn2]
  expect:
    Pawn2: damage 2
    p1: {pool: [1R, 2RD]}
