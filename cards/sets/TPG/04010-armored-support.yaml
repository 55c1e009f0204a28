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
