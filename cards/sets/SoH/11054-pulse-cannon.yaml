- name: it fires three times
  luck: [2RD, 2RD]
  p1: {play: [A = character, Cannon = 11054 (on A)], pool: [Cannon 1RD]}
  steps:
    - p1: [use Cannon, pick Pawn2, pick Pawn2, pick Pawn2]
  expect: {Pawn2: damage 5, p1: {pool: 0}}

- name: a cost that cannot be paid stops it
  luck: [3RD1]
  p1: {play: [A = character, Cannon = 11054 (on A)], pool: [Cannon 1RD]}
  steps:
    - p1: [use Cannon, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {pool: [Cannon 3RD1]}}

- name: with two dice it fires only one
  luck: [2RD, 2RD]
  p1: {play: [A = character, Cannon = 11054 (elite on A)], pool: [Cannon 1RD, Cannon 1Dr]}
  steps:
    - p1: [use Cannon, resolve Cannon 1RD, pick Pawn2, pick Pawn2, pick Pawn2]
  expect: {Pawn2: damage 5, p1: {pool: [Cannon 1Dr]}}

- name: its die is resolved from another player's pool too
  source: part 8, Resolving opponent's die
  luck: [2RD, 2RD]
  p1: {play: [A = character, Cannon = 11054 (on A)]}
  p2: {pool: [Cannon 1RD]}
  steps:
    - p1: [use Cannon, pick Pawn2, pick Pawn2, pick Pawn2]
  expect: {Pawn2: damage 5, p2: {pool: 0}}

- name: with its die on the card nothing is rolled
  p1: {play: [A = character, Cannon = 11054 (on A)]}
  steps:
    - p1: use Cannon
  expect: {p1: {pool: 0}, next: p2}

- name: a shot that defeats its bearer is the last
  p1: {play: [A = character (damage 9), B = character, Cannon = 11054 (on A)], pool: [Cannon 1RD]}
  steps:
    - p1: [use Cannon, pick A]
  expect: {A: defeated, p1: {pool: 0}, next: p2}
