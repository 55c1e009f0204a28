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

- name: an opposing vehicle's die buys no shields
  p1: {hand: [It = 02110], pool: [1RD]}
  p2: {pool: [support vehicle 2RD]}
  steps:
    - p1: play It
  expect: {Pawn1: shields 0, p2: {pool: 1}, next: p1 extra}
