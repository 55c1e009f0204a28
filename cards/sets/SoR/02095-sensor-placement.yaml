- name: their resources are yours
  p1: {hand: [It = 02095], resources: 2, play: [A = red character]}
  p2: {pool: [3R, 2RD], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {resources: 3}
    p2: {resources: 0, pool: [2RD]}

- name: nothing without Red
  p1: {hand: [It = 02095], resources: 2, play: [A = character]}
  p2: {pool: [3R], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: [3R]}
