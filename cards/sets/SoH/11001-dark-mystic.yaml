- name: a discarded upgrade is bought and rolled
  luck: [1R]
  p1: {play: [Mystic = 11001], pool: [Mystic Sp], discard: [U = blue upgrade cost 2 die 1RD 2RD 3MD 1Sh 1R -], hand: [V = red upgrade], resources: 2}
  steps:
    - p1: resolve Mystic Sp
  expect: {U: on Mystic, p1: {resources: 0, pool: [U 1R]}}
