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

- name: an opponent's vehicle is not spotted
  p1: {hand: [It = 03124], resources: 1}
  p2: {play: [V = support vehicle], pool: [2RD]}
  steps:
    - p1: play It
  expect: {p2: {pool: 1}}

- name: a vehicle upgrade will do, and so will your own die
  p1: {play: [A = character, V = upgrade vehicle (on A)], pool: [1R], hand: [It = 03124], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play It
    - offers: [pick 1R, pick 2RD]
