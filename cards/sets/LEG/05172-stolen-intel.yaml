- name: you start with six cards
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, Stolen Intel]}
  p2: {play: [B = character die 1MD 2RD 2ID 1Sh 1R -]}
  setup: true
  luck: [A 2RD, B 1MD]
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect:
    p1: {hand: 6}
    p2: {hand: 5}

- name: the card comes after the mulligan, also for the loser of the roll-off
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -]}
  p2: {play: [B = character die 1MD 2RD 2ID 1Sh 1R -, Stolen Intel]}
  setup: true
  luck: [A 2RD, B 1MD]
  steps:
    - p1: done
    - expect: {p2: {hand: 5}}
    - p2: done
    - p1: pick p1
  expect: {p1: {hand: 5}, p2: {hand: 6}}
