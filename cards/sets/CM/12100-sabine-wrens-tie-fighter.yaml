- name: helping a Spectre lets it roll again
  luck: [1R]
  p1: {play: [A = character spectre die 1RD 2RD 3MD 1Sh 1R -, Fighter = 12100], hand: [Filler], pool: [A 1RD, Fighter +2RD]}
  steps:
    - p1: [resolve A 1RD, pick Fighter +2RD, pick Pawn2, "yes"]
  expect: {Pawn2: damage 3, p1: {hand: 0, pool: [Fighter 1R]}}

- name: helping another does not
  p1: {play: [A = character spectre die 1RD 2RD 3MD 1Sh 1R -, Fighter = 12100], hand: [Filler], pool: [A 1R, 2RD, Fighter +2RD]}
  steps:
    - p1: [resolve 2RD, pick Fighter +2RD, pick Pawn2]
  expect: {next: p2}

- name: it comes with an action
  p1: {hand: [Fighter = 12100], resources: 2}
  steps:
    - p1: play Fighter
  expect: {next: p1 extra}

- name: each of an elite fighter's dice that helped can roll again
  luck: [1R, 1Dr]
  p1:
    play: [A = character spectre die 1RD 2RD 3MD 1Sh 1R -, Fighter = 12100 (elite)]
    hand: [2x Filler]
    pool: [A 1RD, Fighter +2RD, Fighter +2RD]
  steps:
    - p1: [resolve A 1RD, pick Fighter +2RD, pick Fighter +2RD, pick Pawn2, ability Fighter, "yes", "yes"]
  expect: {Pawn2: damage 5, p1: {hand: 0, pool: [Fighter 1R, Fighter 1Dr]}}

- name: it counts when an opponent resolves the two dice
  turn: p2
  luck: [1R]
  p1: {play: [A = character spectre die 1RD 2RD 3MD 1Sh 1R -, Fighter = 12100], hand: [Filler], pool: [A 1RD, Fighter +2RD]}
  p2: {hand: ["Seize = event cost 0; play: resolve 2 of opponent.pool"]}
  steps:
    - p2: [play Seize, pick A]
    - p1: "yes"
  expect: {A: damage 3, p1: {hand: 0, pool: [Fighter 1R]}}

- name: a Spectre die that joins it as a fellow modifier does not count
  p1: {play: [Tie = 12100], pool: [2RD, Tie +2RD, character spectre +1RD], hand: [Junk = event]}
  steps:
    - p1: [resolve 2RD, pick Tie +2RD, pick +1RD, pick Pawn2]
  expect: {Pawn2: damage 5, p1: {pool: [], hand: 1}, next: p2}
