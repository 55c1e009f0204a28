- name: a removal earns a hit
  p1: {play: [It = 09058], pool: [It Sp]}
  p2: {pool: [2ID, 1R]}
  steps:
    - p1: [resolve It Sp, pick Pawn2]
  expect:
    Pawn2: damage 1
    p2: {pool: [1R]}

- name: no removal, no hit
  p1: {play: [It = 09058], pool: [It Sp]}
  p2: {pool: [1R]}
  steps:
    - p1: resolve It Sp
  expect:
    next: p2
