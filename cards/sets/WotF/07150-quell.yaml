- name: all their indirect damage goes
  p1: {pool: [1ID], hand: [Quell], resources: 9}
  p2: {pool: [2ID, +1ID, 2RD]}
  steps:
    - p1: play Quell
  expect:
    p1: {pool: 1}
    p2: {pool: [2RD]}
