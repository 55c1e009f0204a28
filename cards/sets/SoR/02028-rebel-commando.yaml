- name: removes an enemy die
  p1: {play: [A = character, It = 02028], pool: [It Sp1, 1R], resources: 1}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [resolve It Sp1]
  expect:
    p2: {pool: []}
    p1: {resources: 0, pool: [1R]}

- name: resolved from an opponent's pool, it is not one of their dice
  source: Rules Reference, part 8, Resolving opponent's die
  p1: {play: [Ezra = 09089], resources: 1}
  p2: {play: [It = 02028], pool: [It Sp1, 2RD, 1R], claimed: true}
  steps:
    - p1: resolve It Sp1
    - offers: [pick 2RD, pick 1R]
