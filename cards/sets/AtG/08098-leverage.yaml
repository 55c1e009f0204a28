- name: any damage die goes
  p1: {pool: [1RD], hand: [Leverage], resources: 1}
  p2: {pool: [2ID, 1R]}
  steps:
    - p1: [play Leverage]
    - offers: [pick 1RD, pick 2ID]
    - p1: [pick 2ID]
  expect: {p2: {pool: [1R]}}

- name: it needs your damage
  p1: {hand: [Leverage], resources: 1}
  p2: {pool: [1RD]}
  steps:
    - lacks: [play Leverage]

- name: a modifier of yours is enough, and must go if there is no other
  p1: {hand: [Leverage], resources: 1, pool: [+2ID]}
  p2: {pool: [2R]}
  steps:
    - p1: play Leverage
  expect: {p1: {pool: []}, p2: {pool: [2R]}}
