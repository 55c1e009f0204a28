- name: both pools empty
  p1: {hand: [It = 02090], resources: 4, pool: [1R], play: [A = character]}
  p2: {pool: [2RD, Sp], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {pool: []}
    p2: {pool: []}
