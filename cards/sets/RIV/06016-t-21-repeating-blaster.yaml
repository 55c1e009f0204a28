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

- name: a die that cannot be rerolled leaves the pool
  p1:
    play:
      - A = character
      - T-21 Repeating Blaster (on A)
      - "Lock = support; ongoing: you.pool cannot be rerolled"
    pool: [T-21 Repeating Blaster Sp1]
    resources: 1
  steps:
    - p1: [resolve T-21 Repeating Blaster Sp1, pick Pawn2]
  expect:
    p1: {pool: []}

- name: blocked damage still earns the reroll, and the die does not resolve twice
  p1: {play: [A = character, It = 06016 (on A)], pool: [It Sp1], resources: 2}
  p2: {play: [B = character (shields 2)]}
  luck: [It Sp1]
  steps:
    - p1: [resolve It Sp1, pick B, "yes"]
  expect: {B: damage 0 shields 0, p1: {pool: [It Sp1], resources: 1}, next: p2}
