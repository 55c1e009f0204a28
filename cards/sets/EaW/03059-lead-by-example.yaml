- name: a support follows
  p1: {play: [A = character, S = support die 1MD 2RD 3ID 1Sh 1R -, It = 03059 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A, yes]
  expect:
    S: exhausted
