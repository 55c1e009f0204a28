- name: removes a low die
  p1: {pool: [It Sp], play: [A = character, It = 03042]}
  p2: {pool: [2RD, 3MD], play: [B = character]}
  steps:
    - p1: [resolve It Sp]
    - lacks: [pick 3MD]
    - p1: [pick 2RD]
  expect:
    p2: {pool: [3MD]}

- name: a blank counts as 0
  p1: {pool: [It Sp], play: [A = character, It = 03042]}
  p2: {pool: [2RD, B -], play: [B = character die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: [resolve It Sp, pick B -]
  expect:
    p2: {pool: [2RD]}

- name: a modifier of two can be removed, and so can a die of your own
  p1: {play: [A = character, It = 03042], pool: [It Sp, 1R]}
  p2: {pool: [+2MD, 3RD]}
  steps:
    - p1: resolve It Sp
    - has: [pick 1R, pick +2MD]
    - lacks: [pick 3RD]
    - p1: pick +2MD
  expect: {p2: {pool: [3RD]}}
