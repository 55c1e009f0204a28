- name: outnumbered, it removes a die
  p1: {hand: [Hold The Line], resources: 1, pool: [1Sh]}
  p2: {pool: [1R, 2MD]}
  steps:
    - p1: play Hold The Line
    - offers: [pick 1R, pick 2MD]
    - p1: pick 2MD
  expect: {p2: {pool: [1R]}}

- name: equal pools forbid it
  p1: {hand: [Hold The Line], resources: 1, pool: [1Sh]}
  p2: {pool: [1R]}
  steps:
    - lacks: [play Hold The Line]

- name: two opponents' pools are not added together
  p1: {hand: [Hold The Line], resources: 1, pool: [1R]}
  p2: {pool: [1RD]}
  p3: {pool: [2RD]}
  steps:
    - lacks: [play Hold The Line]
