- name: it brings a die back once
  turn: p2
  luck: [1R]
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, United = 13009A], pool: [A 2RD]}
  p2: {hand: [Trick = 12150], resources: 1}
  steps:
    - p2: play Trick
    - p1: "yes"
  expect: {United: in aside, p1: {pool: [A 1R]}}

- name: elite, it flips
  turn: p2
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, United = 13009A (elite)], pool: [A 2RD]}
  p2: {hand: [Trick = 12150], resources: 1}
  steps:
    - p2: play Trick
    - p1: "yes"
  expect: {United: in play titled We Stand}

- name: declined, it stays
  turn: p2
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, United = 13009A], pool: [A 2RD]}
  p2: {hand: [Trick = 12150], resources: 1}
  steps:
    - p2: play Trick
    - p1: "no"
  expect: {United: in play titled United}
