- name: damage deals one
  luck: [A 1MD]
  p1: {play: [Armored Support], pool: [A = red 2R, 3R]}
  steps:
    - p1: [use Armored Support, pick Pawn2]
  expect: {Pawn2: damage 1, Armored Support: exhausted}

- name: a miss deals none
  luck: [A 1R]
  p1: {play: [Armored Support], pool: [A = red 2R]}
  steps:
    - p1: [use Armored Support]
  expect: {next: p2}

- name: an indirect modifier is damage too
  p1: {play: [A = red character die 1RD +2ID 3RD 1Sh 1R -, It = 04010], pool: [A 1R, blue 1F]}
  p2: {pool: [red 1F]}
  luck: [A +2ID]
  steps:
    - p1: [use It, pick Pawn2]
  expect: {Pawn2: damage 1}
