- name: activating a Gungan may reroll its die
  luck: [1R, 4ID]
  p1: {play: [Gungan Catapult, A = character gungan die 1RD 2RD 3MD 1Sh 1R -], pool: [Gungan Catapult -]}
  steps:
    - p1: [activate A, yes]
  expect:
    p1: {pool: [A 1R, Gungan Catapult 4ID]}

- name: an opposing Gungan does not reroll it, nor does yours roll it in
  turn: p2
  p1: {play: [G = character gungan, It = 07082, Other = 07082], pool: [It -]}
  p2: {play: [H = character gungan]}
  luck: [It 4ID]
  steps:
    - p2: activate H
    - expect: {next: p1}
    - p1: [activate G, ability It, yes]
  expect: {p1: {pool: [It 4ID]}, next: p2}
