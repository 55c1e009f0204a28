- name: damage on either support gains a single resource
  luck: [2RD, 3MD]
  p1: {play: [A = support die 1RD 2RD 3MD 1Sh 1R -, B = support die 1RD 2RD 3MD 1Sh 1R -], hand: [Testing Procedure], resources: 9}
  steps:
    - p1: [play Testing Procedure, pick A, pick B, pick A]
  expect:
    A: exhausted
    B: exhausted
    p1: {resources: 10}

- name: no damage gains nothing
  luck: [1Sh]
  p1: {play: [A = support die 1RD 2RD 3MD 1Sh 1R -], pool: [support 2RD], hand: [Testing Procedure], resources: 9}
  steps:
    - p1: [play Testing Procedure, pick A]
  expect:
    A: exhausted
    p1: {resources: 9}

- name: damage on a mod's die gains nothing
  p1: {play: [V = support vehicle die 1RD 1R 1R 1R 1R -, M = upgrade mod die 2RD 2RD 2RD 2RD 2RD 2RD (on V)], hand: [It = 07027]}
  luck: [V 1R]
  steps:
    - p1: [play It, pick V]
  expect: {p1: {resources: 0, pool: 2}}

- name: a die that was in the pool already did not just roll
  p1: {play: [V = support vehicle die 1RD 1R 1R 1R 1R -], pool: [V 1RD], hand: [It = 07027]}
  steps:
    - p1: [play It, pick V]
  expect: {V: exhausted, p1: {resources: 0}}

- name: a die that cannot be rolled gains nothing for its earlier roll
  script: |
    card X1 "Jam"
      event cost 0
      play:
        ready supports
        remove dice
        this round:
          supports.dice cannot be rolled
  p1: {play: [V = support vehicle die 1RD 1R 1R 1R 1R -], hand: [It = 07027]}
  p2: {hand: [Jam]}
  luck: [V 1RD]
  steps:
    - p1: activate V
    - p2: play Jam
    - p1: [play It, pick V]
  expect: {V: exhausted, p1: {resources: 0, pool: 0}}

- name: damage on the first support counts though the second misses
  p1: {play: [A = support die 1RD 1R 1R 1R 1R -, B = support die 1RD 1R 1R 1R 1R -], hand: [It = 07027]}
  luck: [A 1RD, B 1R]
  steps:
    - p1: [play It, pick A, pick B, pick A]
  expect: {p1: {resources: 1}}

- name: a held die gains nothing for its earlier roll
  p1: {play: [V = support vehicle die 1RD 1R 1R 1R 1R -], hand: [It = 07027]}
  p2: {hand: [Cage], play: [B = character]}
  script: |
    card X1 "Cage"
      support cost 0
      after self is played:
        taken = remove dice
        hold taken on self
        ready supports
  luck: [V 1RD]
  steps:
    - p1: activate V
    - p2: play Cage
    - p1: [play It, pick V]
  expect: {V: exhausted, p1: {resources: 0, pool: 0}}

- name: one support is enough, and a damage modifier counts
  p1: {play: [A = support die +1ID 1R 1R 1Sh 1Sh -, B = support die 1RD 1R 1R 1Sh 1Sh -], hand: [Testing Procedure]}
  luck: [A +1ID]
  steps:
    - p1: [play Testing Procedure, pick A, done]
  expect: {B: ready, p1: {resources: 1}}
