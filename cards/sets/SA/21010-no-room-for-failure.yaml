- name: character dice stay as they are
  p1: {play: [Major = red character die 1MD 2RD 1Sh 1R 3ID -, No Room For Failure], pool: [Major -, upgrade 3MD], hand: ["Shake = event; play: reroll you.pool"]}
  luck: [1R]
  steps:
    - p1: play Shake
  expect: {p1: {pool: [Major -, 1R]}}

- name: a character's damage gains one
  p1: {play: [Major = red character die 1MD 2RD 1Sh 1R 3ID -, No Room For Failure], pool: [Major 2RD, upgrade 3MD]}
  steps:
    - p1: [use No Room For Failure, pick Pawn2]
  expect: {Pawn2: damage 3}
