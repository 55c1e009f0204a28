- name: the opponent protects one die
  p1: {pool: [1R], hand: [Sticky Situation], resources: 9}
  p2: {pool: [2RD, 3RD]}
  steps:
    - p1: play Sticky Situation
    - p2: pick 3RD
    - offers: [pick 1R, pick 2RD]
    - p1: pick 2RD
  expect:
    p2: {pool: [3RD]}

- name: the opponent may choose one of your dice, and your own may have to go
  p1: {hand: [Glue = 07048], pool: [1R], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play Glue
    - offers: [pick 1R, pick 2RD]
    - p2: pick 2RD
  expect: {p1: {pool: []}, p2: {pool: [2RD]}}
