- name: hits and rerolls
  p1: {pool: [It Sp1], resources: 1, play: [A = character, It = 06016 (on A)]}
  p2: {play: [B = character]}
  luck: [It 1R]
  steps:
    - p1: [resolve It Sp1, pick B, yes]
  expect:
    B: damage 2
    p1: {pool: [It 1R]}

- name: the reroll is declined
  p1: {pool: [It Sp1], resources: 1, play: [A = character, It = 06016 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp1, pick B, no]
  expect:
    B: damage 2
    p1: {pool: []}
