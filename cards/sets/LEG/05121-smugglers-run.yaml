- name: an upgrade die that rolls a resource pays
  p1: {play: [A = yellow character die 1MD 2RD 2ID 1Sh 1R -, B = red character die 1MD 2RD 2ID 1Sh 1R -, Gun = upgrade die 1MD 2RD 2ID 1Sh 1R - (on A)], hand: [Smuggler's Run]}
  luck: [A 1MD, Gun 1R]
  steps:
    - p1: play Smuggler's Run
  expect:
    A: exhausted
    p1: {resources: 1, pool: 2}

- name: a resource already in the pool does not
  p1: {play: [A = yellow character die 1MD 2RD 2ID 1Sh 1R -, Gun = upgrade die 1MD 2RD 2ID 1Sh 1R - (on A)], pool: [Gun 1R], hand: [Smuggler's Run]}
  luck: [A 1MD]
  steps:
    - p1: play Smuggler's Run
  expect:
    p1: {resources: 0, pool: 2}

- name: played again, it does not count the roll of an earlier activation
  p1:
    play:
      - "A = yellow character die 1MD 2RD 2ID 1Sh 1R -; after self is activated: ready self"
      - Again = 08047
    hand: [Smuggler's Run]
  luck: [1R]
  steps:
    - p1: [play Smuggler's Run, yes]
  expect:
    p1: {resources: 1}

- name: a resource on a downgrade's die pays nothing
  p1: {play: [A = yellow character die 1MD 1MD 1RD 1Sh 1R -], hand: [Smuggler's Run]}
  p2: {play: [B = character, Hex = downgrade die 1R 1R 1R 1R 1R - (on A)]}
  luck: [A 1MD, Hex 1R]
  steps:
    - p1: play Smuggler's Run
  expect: {A: exhausted, p1: {resources: 0}}
