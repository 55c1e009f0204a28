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

- name: with no die to turn there is no damage
  p1: {play: [A = character inquisitor], hand: [Unending Hate], resources: 1}
  p2: {play: [B = support die 1R 1R 1R 1R 1R -], pool: [B -]}
  steps:
    - p1: play Unending Hate
  expect: {Pawn2: damage 0, next: p2}

- name: with three players only that opponent's blanks count
  p1: {play: [A = character sith], hand: [Unending Hate], resources: 1}
  p2: {pool: ["-"]}
  p3: {pool: [2RD]}
  steps:
    - p1: [play Unending Hate, pick p3, pick Pawn2]
  expect: {Pawn2: damage 1}
