- name: the victim loses one of its dice
  p1: {hand: [It = 09098], resources: 1, pool: [2RD, 1MD]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -, W = upgrade die 1MD 2RD 3ID 1Sh 1R - (on F)], pool: [F 1MD, W 2RD, 1R]}
  steps:
    - p1: [play It, pick F]
    - offers: [pick F 1MD, pick W 2RD]
    - p1: pick W 2RD
  expect:
    F: damage 2
    p2: {pool: 2}
