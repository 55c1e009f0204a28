- name: sells Yellow dice
  p1: {pool: [yellow 2RD, yellow 3MD, 1R], play: [A = character], hand: [It = 03082], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick 2RD, pick 3MD]
  expect:
    p1: {resources: 6, pool: [1R]}
