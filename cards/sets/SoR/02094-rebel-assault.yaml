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

- name: a ranged modifier is enough, and indirect damage is damage
  p1: {hand: [It = 02094], pool: [+1RD]}
  p2: {pool: [2ID, "-", 1R, +1MD]}
  steps:
    - p1: play It
    - offers: [pick -, pick 1R]
