- name: the opponent can buy the die's safety
  p1: {hand: [Shot = 12048], resources: 1, pool: [1R]}
  p2: {pool: [2RD, 1Sh], resources: 1}
  steps:
    - p1: play Shot
    - offers: [pick 2RD, pick 1Sh]
    - p1: pick 2RD
    - p2: "yes"
  expect: {p1: {resources: 1}, p2: {resources: 0, pool: 2}}

- name: unpaid, the die goes
  p1: {hand: [Shot = 12048], resources: 1}
  p2: {pool: [2RD], resources: 1}
  steps:
    - p1: play Shot
    - p2: "no"
  expect: {p2: {resources: 1, pool: 0}}

- name: the die's own controller decides, and cannot pay with nothing
  p1: {hand: [Shot = 12048], resources: 1}
  p2: {resources: 2}
  p3: {pool: [3RD]}
  steps:
    - p1: play Shot
  expect: {p3: {pool: []}, p1: {resources: 0}, next: p2}
