- name: the opponent gives up a die
  p1: {play: [A = character die 1Dc - - - - -, It = 02078]}
  p2: {pool: [2RD, 1R], play: [B = character]}
  luck: [1Dc]
  steps:
    - p1: [activate A, "yes"]
    - p2: [pick 1R]
  expect:
    p2: {pool: [2RD]}
    It: exhausted

- name: other symbols do nothing
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 02078]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [activate A]
  expect:
    next: p2
