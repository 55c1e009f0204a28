- name: all their resource dice go
  p1: {hand: [It = 11139], resources: 2, pool: [1R], play: [A = character]}
  p2: {pool: [2R, +1R, 2RD], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: [2RD]}
    p1: {pool: [1R]}
