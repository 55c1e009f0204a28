- name: turns your resource die
  p1: {hand: [It = 02082], pool: [2R, 3MD], play: [A = character]}
  p2: {pool: [3R], play: [B = character]}
  steps:
    - p1: [play It, side 1RD]
  expect:
    p1: {pool: [1RD, 3MD]}
    next: p1 extra

- name: a resource modifier turns, and an opposing resource does not
  p1: {pool: [Mine = +2R, 2MD], hand: [It = 02082]}
  p2: {pool: [3R]}
  steps:
    - p1: [play It, side 1RD]
  expect:
    p1: {pool: [Mine 1RD, 2MD]}
    next: p1 extra
