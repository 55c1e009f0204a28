- name: it rolls one of Asajj's dice
  p1: {play: [Asajj = 18001 (elite), Other = character die 1MD 2MD 3MD 1Sh 1R -, Ship = 18009]}
  luck: [1F]
  steps:
    - p1: use Ship
  expect: {Asajj: ready, p1: {pool: [Asajj 1F]}}
