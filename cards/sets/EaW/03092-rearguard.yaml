- name: one per Red shield
  p1: {pool: [red 1Sh, 2Sh], play: [A = character], hand: [It = 03092], resources: 5}
  p2: {pool: [2RD, 3MD], play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick 2RD]
  expect:
    p2: {pool: [3MD]}

- name: shield modifiers count, and your own dice can go
  p1: {hand: [Rearguard], resources: 1, pool: [red +1Sh, red 3Sh, blue 2Sh]}
  p2: {pool: [red 1Sh, 2RD]}
  steps:
    - p1: [play Rearguard, pick 2Sh, pick 2RD]
  expect: {p1: {pool: 2}, p2: {pool: [1Sh]}}
