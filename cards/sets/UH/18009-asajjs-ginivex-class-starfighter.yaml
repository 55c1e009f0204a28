- name: it rolls one of Asajj's dice
  p1: {play: [Asajj = 18001 (elite), Other = character die 1MD 2MD 3MD 1Sh 1R -, Ship = 18009]}
  luck: [1F]
  steps:
    - p1: use Ship
  expect: {Asajj: ready, p1: {pool: [Asajj 1F]}}

- name: a die of hers that is in the pool is not rolled again
  p1: {play: [It = 18009, V = 02009], pool: [V -]}
  steps:
    - p1: use It
  expect: {p1: {pool: [V -]}, next: p2}

- name: of her two dice, the one out of the pool is rolled
  p1: {play: [It = 18009, V = 02009 (elite)], pool: [V -]}
  steps:
    - p1: use It
  expect: {p1: {pool: 2}, next: p2}
