- name: its own blank is rerolled
  luck: [Mudtrooper -, Mudtrooper 1R]
  p1: {play: [Mudtrooper = 11022], pool: [2MD]}
  steps:
    - p1: [activate Mudtrooper, "yes"]
  expect: {p1: {pool: [Mudtrooper 1R, 2MD]}}

- name: a leader's activation counts, and another's does not
  luck: [1R]
  p1: {play: [Mudtrooper = 11022, A = character leader, B = character], pool: ["-"]}
  p2: {claimed: true}
  steps:
    - p1: [activate B, activate A, "yes"]
  expect: {p1: {pool: [1R]}}

- name: an opponent's leader does nothing
  p1: {play: [Mudtrooper], pool: [Mudtrooper -]}
  p2: {play: [L = character leader die 1MD 2RD 2ID 1Sh 1R -]}
  turn: p2
  luck: [L -]
  steps:
    - p2: activate L
  expect: {next: p1, p1: {pool: [Mudtrooper -]}}

- name: a leader that is a support counts
  p1: {play: [Mudtrooper, L = support leader die 1MD 2RD 2ID 1Sh 1R -]}
  luck: [L -, L 1R]
  steps:
    - p1: [activate L, yes]
  expect: {p1: {pool: [L 1R]}}
