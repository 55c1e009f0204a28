- name: one kind of damage takes one off
  p1: {hand: [Stand Down!], resources: 2, pool: [1MD, 2MD, 1R]}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Stand Down!, pick 3RD]
  expect: {p1: {resources: 1}, p2: {pool: []}}

- name: two kinds make it free
  p1: {hand: [Stand Down!], pool: [1MD, 2ID]}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Stand Down!, pick 3RD]
  expect: {p2: {pool: []}}
