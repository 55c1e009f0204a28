- name: one red character rerolls one die
  luck: [B 1MD]
  p1: {play: [A = red character, C = character], hand: [Fleet Command]}
  p2: {pool: [B = 2R, 3R]}
  steps:
    - p1: [play Fleet Command, pick B 2R]
  expect: {p2: {pool: [B 1MD, 3R]}, next: p2}
