- name: removes a harmless die
  p1: {hand: [It = 02094], pool: [1RD], play: [A = character]}
  p2: {pool: [2MD, 2ID, 1R], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: [2MD, 2ID]}

- name: needs a ranged die
  p1: {hand: [It = 02094], pool: [1MD], play: [A = character]}
  p2: {pool: [1RD], play: [B = character]}
  steps:
    - lacks: [play It]
