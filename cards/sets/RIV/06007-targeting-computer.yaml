- name: skips character dice
  p1: {pool: [support 2RD, character 2MD], play: [A = character], hand: [It = 06007], resources: 5}
  p2: {pool: [upgrade 3MD], play: [B = character]}
  steps:
    - p1: [play It]
    - offers: [pick 2RD, pick 3MD]
    - p1: [pick 3MD, side 1R]
  expect:
    p2: {pool: [1R]}
