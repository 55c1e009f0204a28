- name: activating a Gungan may reroll its die
  luck: [1R, 4ID]
  p1: {play: [Gungan Catapult, A = character gungan die 1RD 2RD 3MD 1Sh 1R -], pool: [Gungan Catapult -]}
  steps:
    - p1: [activate A, yes]
  expect:
    p1: {pool: [A 1R, Gungan Catapult 4ID]}
