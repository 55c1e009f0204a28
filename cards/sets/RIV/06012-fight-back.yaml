- name: trades for a damage die
  p1: {pool: [1R], play: [A = character], hand: [It = 06012], resources: 5}
  p2: {pool: [2ID, 1Sh], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {pool: []}
    p2: {pool: [1Sh]}

- name: needs a die to give
  p1: {play: [A = character], hand: [It = 06012], resources: 5}
  p2: {pool: [2ID], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: [2ID]}

- name: your own damage die must go when the opponent shows none
  p1: {hand: [It = 06012], pool: [1R, +2ID], resources: 1}
  p2: {pool: [2Sh]}
  steps:
    - p1: [play It, pick 1R]
  expect: {p1: {pool: []}, p2: {pool: 1}}
