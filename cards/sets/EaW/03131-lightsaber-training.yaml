- name: only Blue weapons
  p1: {pool: [blue upgrade weapon 2MD, upgrade weapon 3MD], play: [A = character], hand: [It = 03131], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick 2MD, side 1R]
  expect:
    p1: {pool: [1R, 3MD]}
