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

- name: Guardian is an opponent's effect
  p1: {play: [11068, A = character apprentice die 1RD 2RD 3RD 1Sh 1R -], pool: [A 2RD]}
  p2: {play: [Wall = character; Guardian]}
  turn: p2
  luck: [3RD]
  steps:
    - p2: [activate Wall, pick A 2RD]
    - p1: "yes"
  expect: {p1: {pool: [A 3RD]}, Caretaker Village: exhausted}

- name: an opponent's card that makes you remove the die counts
  p1: {play: [11068, A = character jedi die 1RD 2RD 3RD 1Sh 1R -], pool: [A 2RD]}
  p2: {hand: ["Order = event; play: by opponent: remove one of opponent.pool"]}
  turn: p2
  luck: [3RD]
  steps:
    - p2: play Order
    - p1: "yes"
  expect: {p1: {pool: [A 3RD]}}

- name: a die that the opponent holds does not come back
  p1: {play: [11068, A = character jedi die 1RD 2RD 3RD 1Sh 1R -], pool: [A 2RD]}
  p2: {hand: [Prized Possession], resources: 4}
  turn: p2
  steps:
    - p2: [play Prized Possession, "yes"]
    - p1: "yes"
  expect: {p1: {pool: 0}}

- name: a set-aside Jedi die stays aside
  p1: {play: [11068, 21045B]}
  p2: {hand: ["Sweep = event; play: remove opponent.pool titled \"Luke Skywalker\""]}
  steps:
    - p1: activate Rey
    - p2: play Sweep
    - p1: "yes"
  expect: {p1: {pool: 1}}
