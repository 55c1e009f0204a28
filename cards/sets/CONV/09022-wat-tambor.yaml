- name: a red support is paid for and its die rolled
  source: Rules Reference, erratum of Wat Tambor
  p1: {play: [Wat Tambor], hand: [Tank = red support cost 2 die 1RD 2MD 1F 1Sh 1R -, Skiff = yellow support cost 0], resources: 2}
  luck: [2MD]
  steps:
    - p1: use Wat Tambor
  expect: {Tank: ready, p1: {resources: 0, pool: [Tank 2MD]}}

- name: the die is rolled before the support's own trigger activates it
  p1: {play: [Wat Tambor], hand: ["S = red support cost 1 die 1R 1R 1R 1R 1R 1R; after self is played: activate self"], resources: 1}
  steps:
    - p1: use Wat Tambor
  expect: {p1: {pool: [S 1R], resources: 0}}

- name: a support with no die waits in the queue, behind what the power action has triggered
  p1: {play: [Wat Tambor, "Tally = support; after any card is used: gain count you.supports resources"], hand: [Depot = red support cost 0]}
  steps:
    - p1: use Wat Tambor
  expect: {Depot: in play, p1: {resources: 1}}
