- name: counts support dice
  p1: {pool: [support 1R, support 1Sh, character 2RD], play: [A = character], hand: [It = 03122], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick B]
  expect:
    B: damage 2

- name: opposing support dice do not count, and blanks do
  p1: {hand: [It = 03122], resources: 2, play: [V = support die 1RD 2RD 3RD 1Sh 1R -], pool: [V -, character 1R]}
  p2: {pool: [support 2RD]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 1}
