- name: gives up the roll
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, U = upgrade die 1MD 2RD 3ID 1Sh 1R - (on A)], hand: [It = 03121], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [yes]
  expect:
    A: ready
    p1: {pool: []}

- name: keeps it
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -], hand: [It = 03121], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [no]
  expect:
    A: exhausted

- name: Resilience keeps the cost from being paid, so no die goes
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -; Resilience (elite)], hand: [It = 03121], resources: 1}
  steps:
    - p1: play It
  expect: {A: exhausted, p1: {pool: 2}, next: p2}

- name: a die that was in the pool already goes too, and a downgrade's stays
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, U = upgrade die 1MD 2RD 3ID 1Sh 1R - (on A)], pool: [U 1R], hand: [It = 03121], resources: 1}
  p2: {play: [B = character, D = downgrade die 1R 1R 1R 1R 1R 1R (on A)]}
  steps:
    - p1: [play It, yes]
  expect: {A: ready, p1: {pool: []}, p2: {pool: 1}}
