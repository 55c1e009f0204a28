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
