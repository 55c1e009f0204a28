- name: copies a side
  p1: {pool: [It Sp], play: [A = character, It = 03028]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp, side 2R]
  expect:
    p1: {resources: 2}
