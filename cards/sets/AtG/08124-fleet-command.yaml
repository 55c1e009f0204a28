- name: one red character rerolls one die
  luck: [B 1MD]
  p1: {play: [A = red character, C = character], hand: [Fleet Command]}
  p2: {pool: [B = 2R, 3R]}
  steps:
    - p1: [play Fleet Command, pick B 2R]
  expect: {p2: {pool: [B 1MD, 3R]}, next: p2}

- name: two red characters reroll a die in each pool
  luck: [X 1Sh, Y 1Sh]
  p1: {hand: [Fleet Command], play: [A = red character, B = red character], pool: [X = 2RD]}
  p2: {play: [C = red character], pool: [Y = 3RD, Z = 3MD]}
  steps:
    - p1: [play Fleet Command, pick X 2RD, pick Y 3RD]
  expect: {p1: {pool: [X 1Sh]}, p2: {pool: [Y 1Sh, Z 3MD]}, next: p2}
