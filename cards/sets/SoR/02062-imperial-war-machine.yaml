- name: a costly Red side is free
  p1: {hand: [It = 02062], pool: [red 3RD1, red 2RD, blue 3MD1], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick B]
  expect:
    B: damage 3
    p1: {pool: [2RD, 3MD1]}
