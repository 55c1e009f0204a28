- name: it rolls in one die of your partisans
  p1: {play: [Partisan U-Wing, Saw = character partisan die 1R 1R 1R 1R 1R 1R (elite), Cell = support partisan die 1F 1F 1F 1F 1F 1F, Ace = character die 1Sh 1Sh 1Sh 1Sh 1Sh 1Sh]}
  p2: {play: [Foe = character partisan die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: use Partisan U-Wing
    - offers: [pick Saw die, pick Cell die]
    - p1: pick Saw die
  expect:
    p1: {pool: [Saw 1R]}

- name: an exhausted partisan support's die will do
  p1: {play: [Partisan U-Wing, Partisan Recruit (exhausted)]}
  luck: [1Dr]
  steps:
    - p1: use Partisan U-Wing
  expect: {p1: {pool: [Partisan Recruit 1Dr]}}

- name: a die already in the pool is not rolled
  p1: {play: [Partisan U-Wing, Partisan Recruit], pool: [Partisan Recruit 1Dr]}
  steps:
    - p1: use Partisan U-Wing
  expect: {p1: {pool: [Partisan Recruit 1Dr]}}
