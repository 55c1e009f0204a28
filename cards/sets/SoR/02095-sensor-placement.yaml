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

- name: indirect damage is damage too, and a lone modifier cannot be resolved
  p1: {play: [R = red character], hand: [Sensor Placement], resources: 2}
  p2: {pool: [2ID, 2RD, 1MD, +1R]}
  steps:
    - p1: play Sensor Placement
  expect: {Pawn2: damage 0, p1: {resources: 0}, p2: {pool: 4}, next: p2}
