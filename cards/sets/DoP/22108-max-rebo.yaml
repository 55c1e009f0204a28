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

- name: an opponent's charmed character lends its die, which stays theirs
  p1: {play: [It = 22108]}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R - (charm 1)], pool: [B 2RD]}
  steps:
    - p1: [use It, pick It]
  expect: {It: shields 2, B: charm 0, p2: {pool: [B 2RD]}}
