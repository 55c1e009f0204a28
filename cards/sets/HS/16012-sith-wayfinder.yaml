- name: one die goes blank and another turns
  p1: {play: [Sith Wayfinder (on Pawn1)], pool: [2MD, 2RD]}
  p2: {pool: [3RD]}
  steps:
    - p1: [use Sith Wayfinder, pick 2MD, side 1R]
  expect: {p1: {pool: ["-", 1R]}, Sith Wayfinder: exhausted}

- name: a die that shows its only blank cannot pay for the turn
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, B = character die 1R 1R 1R 2R 2R 2R, Sith Wayfinder (on A)], pool: [A -, B 1R]}
  steps:
    - p1: use Sith Wayfinder
  expect: {Sith Wayfinder: exhausted, p1: {pool: [A -, B 1R]}, next: p2}
