- name: with a vehicle
  p1: {play: [A = character, V = support vehicle], hand: [It = 03124], resources: 5}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: []}

- name: without
  p1: {play: [A = character], hand: [It = 03124], resources: 5}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: [2RD]}
