- name: removes an enemy die
  p1: {play: [A = character, It = 02028], pool: [It Sp1, 1R], resources: 1}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [resolve It Sp1]
  expect:
    p2: {pool: []}
    p1: {resources: 0, pool: [1R]}
