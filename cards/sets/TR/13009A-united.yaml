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

- name: a set-aside die stays aside, and so the plot stays in play
  p1: {play: [13009A], hand: ["Call = event; play: roll a die of card 01035"]}
  p2: {hand: ["Sweep = event; play: remove opponent.pool"]}
  steps:
    - p1: play Call
    - p2: play Sweep
  expect: {p1: {pool: 0}, United: in play, next: p1}
