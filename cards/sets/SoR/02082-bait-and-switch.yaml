- name: turns your resource die
  p1: {hand: [It = 02082], pool: [2R, 3MD], play: [A = character]}
  p2: {pool: [3R], play: [B = character]}
  steps:
    - p1: [play It, side 1RD]
  expect:
    p1: {pool: [1RD, 3MD]}
    next: p1 extra
