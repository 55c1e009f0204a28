- name: a second roll
  p1: {play: [A = character, S = support die 1MD 2RD 3ID 1Sh 1R -], battlefield: It = 03156}
  p2: {play: [B = character]}
  luck: [S 1R, S 2RD]
  steps:
    - p1: [activate S, yes]
  expect:
    p1: {pool: [S 2RD]}
