- name: every kind of damage goes
  p1: {hand: [It = 11112], resources: 3, pool: [1RD], play: [A = character]}
  p2: {pool: [2RD, +1MD, 2ID, 1R], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: [1R]}
    p1: {pool: [1RD]}

- name: with three players, one pool loses its damage, modifiers too
  p1: {hand: [It = 11112], resources: 3}
  p2: {pool: [1RD]}
  p3: {pool: [+2MD, 1R]}
  steps:
    - p1: [play It, pick p3]
  expect: {p2: {pool: 1}, p3: {pool: [1R]}}
