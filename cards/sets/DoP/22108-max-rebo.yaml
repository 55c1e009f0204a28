- name: a charmed character's die gives shields and stays
  p1: {play: [Max = 22108]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R - (charm 2)], pool: [B 2RD, 3MD]}
  steps:
    - p1: [use Max, pick Max]
  expect: {Max: shields 2, B: charm 1, p2: {pool: [B 2RD, 3MD]}}

- name: he charms as he activates
  p1: {play: [Max = 22108]}
  steps:
    - p1: [activate Max, "yes", pick Pawn2]
  expect: {Pawn2: charm 1}
