- name: all their indirect damage goes
  p1: {pool: [1ID], hand: [Quell], resources: 9}
  p2: {pool: [2ID, +1ID, 2RD]}
  steps:
    - p1: play Quell
  expect:
    p1: {pool: 1}
    p2: {pool: [2RD]}

- name: only one opponent loses dice, modifiers among them
  p1: {hand: [Quell], resources: 2, pool: [1ID]}
  p2: {pool: [2ID]}
  p3: {pool: [+2ID, 3ID1, 2RD]}
  steps:
    - p1: [play Quell, pick p3]
  expect: {p1: {pool: 1}, p2: {pool: 1}, p3: {pool: [2RD]}}

- name: an opponent with no indirect damage is no way out
  p1: {hand: [Quell], resources: 2}
  p2: {pool: [2RD]}
  p3: {pool: [2ID]}
  steps:
    - p1: play Quell
  expect: {p3: {pool: 0}}
