- name: copies a side
  p1: {pool: [It Sp], play: [A = character, It = 03028]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp, side 2R]
  expect:
    p1: {resources: 2}

- name: a side with a cost must be paid for
  p1: {play: [A = character, It = 03028], pool: [It Sp], resources: 1}
  steps:
    - p1: [resolve It Sp, side 3RD1, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0, pool: []}}

- name: a side that cannot be paid for is not offered
  p1: {play: [A = character, It = 03028], pool: [It Sp]}
  steps:
    - p1: resolve It Sp
    - offers: [side 2RD, side 2Dr, side 2Sh, side 2R]
