- name: more dice remove one
  p1: {play: [Riders = 23081], pool: [1F]}
  p2: {pool: [3MD1]}
  steps:
    - p1: [activate Riders, "yes", pick 3MD1]
  expect: {p2: {pool: []}}

- name: as many dice do not
  p1: {play: [Riders = 23081]}
  p2: {pool: [3MD1]}
  steps:
    - p1: activate Riders
  expect: {next: p2}

- name: Enfys needs no lead
  p1: {play: [Riders = 23081, Enfys = 23072]}
  p2: {pool: [3MD1]}
  steps:
    - p1: [activate Riders, "yes", pick 3MD1]
  expect: {p2: {pool: []}}

- name: the special rolls in two dice
  p1: {play: [Riders = 23081, A = character die 1RD 2RD 3RD 1Sh 1R -, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on A)], pool: [Riders Sp]}
  luck: [A 2RD, Gun 3RD]
  steps:
    - p1: [resolve Riders Sp, pick A die]
  expect: {p1: {pool: [A 2RD, Gun 3RD]}}

- name: both dice are chosen before either is rolled, one of each kind
  p1: {play: [Riders = 23081, A = character die 1RD 2RD 3RD 1Sh 1R -, B = character die 1R 1R 1R 1R 1R 1R, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on A), Axe = upgrade die 1MD 1MD 1MD 1MD 1MD 1MD (on A)], pool: [Riders Sp]}
  steps:
    - p1: [resolve Riders Sp, pick A die]
    - expect: {p1: {pool: [Riders Sp]}}
    - offers: [pick Gun die, pick Axe die]

- name: a lead over one of two opponents is enough, and any die can go
  p1: {play: [Riders = 23081]}
  p2: {pool: [3MD1, 2RD]}
  p3: {}
  steps:
    - p1: [activate Riders, yes, pick 2RD]
  expect:
    p2: {pool: [3MD1]}
