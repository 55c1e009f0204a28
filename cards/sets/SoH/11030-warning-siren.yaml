- name: the value must match one of yours
  p1: {hand: [Siren = 11030], resources: 1, pool: [2R]}
  p2: {pool: [2RD, 3RD]}
  steps:
    - p1: play Siren
  expect: {p2: {pool: [3RD]}}
