- name: all their resource dice go
  p1: {hand: [It = 11139], resources: 2, pool: [1R], play: [A = character]}
  p2: {pool: [2R, +1R, 2RD], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: [2RD]}
    p1: {pool: [1R]}
- name: modifiers go too, and only one opponent's dice
  p1: {hand: [It = 11139], pool: [1R], resources: 2}
  p2: {pool: [+1R, 2R, 2RD]}
  p3: {pool: [3R]}
  steps:
    - p1: [play It, pick p2]
  expect: {p1: {pool: [1R]}, p2: {pool: [2RD]}, p3: {pool: [3R]}}
