- name: counts support dice
  p1: {pool: [support 1R, support 1Sh, character 2RD], play: [A = character], hand: [It = 03122], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick B]
  expect:
    B: damage 2
