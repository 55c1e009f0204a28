- name: a cheap weapon
  p1: {pool: [It Sp], hand: [W = upgrade weapon cost 3, U = upgrade], resources: 1, play: [A = character, It = 03052]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    W: on A
    p1: {resources: 0}
