- name: a Red support activates and a die turns to a one
  p1: {play: [A = character, Commander = 23100 (on A), Tank = red support vehicle die 1RD 2RD 3RD 1Sh 1R -, Den = yellow support die 1RD 2RD 3RD 1Sh 1R -]}
  luck: [Tank -]
  steps:
    - p1: [activate A, "yes"]
    - offers: [side 1RD, side 1Sh, side 1R]
    - p1: side 1R
  expect: {A: leader, Tank: exhausted, Den: ready}

- name: the die turns even with no support
  p1: {play: [A = character, Commander = 23100 (on A)]}
  p2: {pool: [trooper 3RD]}
  steps:
    - p1: [activate A, "yes", side 1R]
  expect: {p2: {pool: [1R]}}

- name: an opposing trooper's die can be turned
  p1: {play: [A = character, Rank = 23100 (on A)]}
  p2: {play: [B = character trooper die 1MD 3MD 2R - - -], pool: [B 3MD]}
  steps:
    - p1: [activate A, "yes"]
  expect: {A: leader, p2: {pool: [B 1MD]}}
