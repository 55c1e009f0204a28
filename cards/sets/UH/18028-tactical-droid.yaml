- name: a die with a cost resolves, and another turns to a different symbol
  p1: {play: [A = character die 1RD 2ID 3ID 1Sh 1R -, Droid = 18028], pool: [A 1R, Droid 3IDi1]}
  steps:
    - p1: use Droid
    - expect: {A: damage 1, Pawn2: damage 3}
    - offers: [side 1RD, side 1Sh, side -]

- name: with no such die nothing turns
  p1: {play: [Droid = 18028], pool: [1R]}
  steps:
    - p1: use Droid
  expect: {p1: {pool: [1R]}, next: p2}
