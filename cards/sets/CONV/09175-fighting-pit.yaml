- name: each takes the other's roll
  p1: {battlefield: It = 09175, play: [A = character die 1MD 2RD 3ID 1Sh 1R -], pool: [A 1R, 1MD]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -], pool: [F 1R]}
  luck: [F 2RD, A 3ID]
  steps:
    - p1: use It
  expect:
    A: damage 2
    F: damage 3

- name: one die alone deals nothing
  p1: {battlefield: It = 09175}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -], pool: [F 1R]}
  luck: [F 2RD]
  steps:
    - p1: use It
  expect:
    F: damage 0
    Pawn1: damage 0
