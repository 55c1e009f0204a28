- name: a support activates before another action
  p1: {play: [A = support die 1MD 2RD 2ID 1Sh 1R -], hand: [Attack Run]}
  p2: {play: [B = support die 1MD 2RD 2ID 1Sh 1R -]}
  steps:
    - p1: play Attack Run
  expect:
    A: exhausted
    B: ready
    next: p1 extra
