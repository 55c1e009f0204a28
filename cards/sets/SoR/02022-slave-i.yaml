- name: the opponent shares out one damage for each of their dice
  p1: {play: [P = character, Slave I], pool: [Slave I Sp, 1R]}
  p2: {play: [A = character, B = character], pool: [1R, 2RD, "-"]}
  steps:
    - p1: resolve Slave I Sp
    - p2: 1 to A
  expect:
    A: damage 1
    B: damage 2
