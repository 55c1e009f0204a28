- name: all three in order
  luck: [1RD]
  p1: {play: [A = character pilot die 1RD 2RD 3MD 1Sh 1R -, B = character leader trooper], hand: [Command = 12118], resources: 1}
  steps:
    - p1: [play Command, side 1R]
  expect: {A: exhausted, p1: {resources: 1}}

- name: with none of them nothing happens
  p1: {hand: [Command = 12118], resources: 1, pool: [character 2R]}
  steps:
    - p1: play Command
  expect: {Pawn1: ready, p1: {pool: [2R]}, next: p2}

- name: in the FFG editions a failed spot spoils the whole card
  rules: ffg-revised
  p1: {play: [A = character pilot], hand: [Event = 12118], resources: 3}
  steps:
    - p1: play Event
  expect: {A: ready, next: p2}

- name: a trooper support is spotted, and an exhausted pilot stops nothing
  p1: {play: [A = character pilot (exhausted), S = support trooper], pool: [2R], hand: [It = 12118], resources: 1}
  steps:
    - p1: [play It]
  expect: {p1: {resources: 2, pool: []}}
