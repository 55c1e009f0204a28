- name: a Red die buys one damage
  p1: {hand: [It = 02092], pool: [red 2R, blue 1R], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick B]
  expect:
    B: damage 1
    p1: {pool: [1R]}
    next: p1 extra

- name: without a red die of your own it deals nothing, but still ambushes
  p1: {hand: [It = 02092], pool: [blue 1R]}
  p2: {pool: [red 2RD]}
  steps:
    - p1: play It
  expect: {Pawn2: damage 0, p1: {pool: 1}, p2: {pool: 1}, next: p1 extra}
