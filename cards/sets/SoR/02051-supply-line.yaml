- name: rerolls your own dice
  p1: {play: [A = character, It = 02051], pool: [It Sp, 2RD]}
  p2: {pool: [3MD], play: [B = character]}
  luck: [1R]
  steps:
    - p1: [resolve It Sp]
    - lacks: [pick 3MD]
    - p1: [pick 2RD]
  expect:
    p1: {pool: [1R]}
