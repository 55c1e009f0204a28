- name: three blanks deal only two
  p1: {play: [A = character inquisitor], hand: [It = 14007], resources: 1}
  p2: {pool: [2RD, "-", "-"]}
  steps:
    - p1: [play It, pick 2RD, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: one blank deals one
  p1: {play: [A = character sith], pool: ["-"], hand: [It = 14007], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 1}
