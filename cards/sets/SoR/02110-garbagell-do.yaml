- name: a vehicle's die shields the team
  p1: {hand: [It = 02110], play: [A = character, X = character], pool: [support vehicle 2RD, 1R]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    A: shields 1
    X: shields 1
    B: shields 0
    p1: {pool: [1R]}
    next: p1 extra
