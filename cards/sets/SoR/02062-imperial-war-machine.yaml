- name: a costly Red side is free
  p1: {hand: [It = 02062], pool: [red 3RD1, red 2RD, blue 3MD1], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick B]
  expect:
    B: damage 3
    p1: {pool: [2RD, 3MD1]}

- name: an indirect cost is no resource cost
  p1: {hand: [It = 02062], pool: [red 3RDi1, red 2RD, blue 3MD1, red 2R1]}
  steps:
    - p1: play It
  expect: {p1: {resources: 2, pool: 3}}
