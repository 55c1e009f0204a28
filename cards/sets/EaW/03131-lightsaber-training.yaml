- name: only Blue weapons
  p1: {pool: [blue upgrade weapon 2MD, upgrade weapon 3MD], play: [A = character], hand: [It = 03131], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick 2MD, side 1R]
  expect:
    p1: {pool: [1R, 3MD]}

- name: two of three are turned, and never an opponent's
  p1: {pool: [A = blue upgrade weapon 1R, B = blue upgrade weapon 1R, C = blue upgrade weapon 1R], hand: [Lightsaber Training], resources: 1}
  p2: {pool: [D = blue upgrade weapon 1R]}
  steps:
    - p1: play Lightsaber Training
    - lacks: [pick D 1R]
    - p1: [pick A 1R, pick B 1R, side 1MD, side 1RD]
  expect: {p1: {pool: [A 1MD, B 1RD, C 1R]}, next: p2}
