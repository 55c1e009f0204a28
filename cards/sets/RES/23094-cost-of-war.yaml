- name: a cost or a modifier is traded
  p1: {hand: [Cost = 23094], pool: [+1RD, 2MD1, 3MDi1, 1R]}
  p2: {pool: [3RD]}
  steps:
    - p1: play Cost
    - offers: [pick +1RD, pick 2MD1, pick 3MDi1]
    - p1: pick 2MD1
  expect: {p2: {pool: []}}
