- name: needs Yellow
  p1: {hand: [It = 03021], resources: 5, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: pays for two
  p1: {play: [A = yellow character, It = 03021 (on A)], pool: [It Sp], resources: 1}
  p2: {play: [B = character points 8 die 1MD 2RD 3ID 1Sh 1R - (dice 2)], pool: [B 1R, B 2RD, 3MD]}
  steps:
    - p1: [resolve It Sp, pick B, option 2]
  expect:
    p2: {pool: [3MD]}
    p1: {resources: 0}
