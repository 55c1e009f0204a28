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

- name: without a resource one character die still goes, and no upgrade die
  p1: {play: [A = yellow character, It = 03021 (on A)], pool: [It Sp]}
  p2: {play: [B = character die 1MD 2RD 1F 1Sh 1R - (elite), Gun = upgrade die 1RD 2RD 1F 1Sh 1R - (on B)], pool: [B 2RD, B 1R, Gun 1RD]}
  steps:
    - p1: [resolve It Sp, pick B, option 1]
    - offers: [pick B 2RD, pick B 1R]
    - p1: pick B 2RD
  expect: {p2: {pool: [B 1R, Gun 1RD]}}
