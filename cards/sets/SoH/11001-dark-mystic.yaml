- name: a discarded upgrade is bought and rolled
  luck: [1R]
  p1: {play: [Mystic = 11001], pool: [Mystic Sp], discard: [U = blue upgrade cost 2 die 1RD 2RD 3MD 1Sh 1R -], hand: [V = red upgrade], resources: 2}
  steps:
    - p1: resolve Mystic Sp
  expect: {U: on Mystic, p1: {resources: 0, pool: [U 1R]}}

- name: an upgrade from hand may go on a friend, and its die is rolled
  p1: {play: [Dark Mystic, Pal = character], pool: [Dark Mystic Sp], hand: [Orb = blue upgrade cost 1 die 1F 1F 1F 1F 1F 1F, Gun = red upgrade cost 0], discard: [Big = blue upgrade cost 2], resources: 1}
  steps:
    - p1: [resolve Dark Mystic Sp, pick Pal]
  expect: {Orb: on Pal, p1: {pool: [Orb 1F], resources: 0}}
