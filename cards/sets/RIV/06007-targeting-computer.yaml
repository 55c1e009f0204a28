- name: skips character dice
  p1: {pool: [support 2RD, character 2MD], play: [A = character], hand: [It = 06007], resources: 5}
  p2: {pool: [upgrade 3MD], play: [B = character]}
  steps:
    - p1: [play It]
    - offers: [pick 2RD, pick 3MD]
    - p1: [pick 3MD, side 1R]
  expect:
    p2: {pool: [1R]}

- name: an opponent's upgrade die can be turned, but no downgrade die
  p1: {play: [A = character, Curse = downgrade die 1MD 2RD 2ID 1Sh 1R - (on B)], pool: [Curse 1R, support 1F], hand: [It = 06007], resources: 1}
  p2: {play: [B = character], pool: [upgrade 2RD]}
  steps:
    - p1: play It
    - offers: [pick 1F, pick 2RD]
