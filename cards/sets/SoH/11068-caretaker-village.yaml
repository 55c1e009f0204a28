- name: a Jedi die returns
  turn: p2
  luck: [1R]
  p1: {play: [A = character jedi die 1RD 2RD 3MD 1Sh 1R -, Village = 11068], pool: [A 2RD]}
  p2: {hand: [Trick = 12150], resources: 1}
  steps:
    - p2: play Trick
    - p1: "yes"
  expect: {Village: exhausted, p1: {pool: [A 1R]}}

- name: not if you removed it
  p1: {play: [A = character jedi die 1RD 2RD 3MD 1Sh 1R -, Village = 11068], pool: [A 2RD], hand: [Trick = 12150], resources: 1}
  steps:
    - p1: play Trick
  expect: {p1: {pool: 0}, next: p2}
