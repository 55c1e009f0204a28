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

- name: an opponent cannot reroll them either
  p1: {play: [It = 21010], pool: [character 3MD, upgrade 2RD]}
  p2: {play: [Han = 05046]}
  turn: p2
  luck: [Han 1R]
  steps:
    - p2: [activate Han, "yes"]
    - offers: [pick 2RD, pick Han 1R]
