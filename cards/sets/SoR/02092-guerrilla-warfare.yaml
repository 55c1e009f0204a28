- name: a Red die buys one damage
  p1: {hand: [It = 02092], pool: [red 2R, blue 1R], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick B]
  expect:
    B: damage 1
    p1: {pool: [1R]}
    next: p1 extra
