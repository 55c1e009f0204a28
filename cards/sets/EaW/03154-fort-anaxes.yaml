- name: its controller guards
  p1: {play: [A = character], battlefield: It = 03154}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [activate A, pick 2RD]
  expect:
    A: damage 2
    p2: {pool: []}
    B: not Guardian
