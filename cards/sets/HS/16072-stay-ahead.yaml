- name: claiming turns a die into damage
  p1: {play: [Stay Ahead], pool: ["-"], battlefield: Field = battlefield}
  steps:
    - p1: [claim, "yes", pick Pawn2]
  expect: {Pawn2: damage 2, p1: {pool: 0}}

- name: the opponent's claim does not
  p1: {play: [Stay Ahead], pool: ["-"], battlefield: Field = battlefield}
  turn: p2
  steps:
    - p2: claim
  expect: {next: p1}
