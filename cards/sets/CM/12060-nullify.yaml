- name: a shield crosses over, even to a character at its limit, and a die goes
  p1: {play: [A = character (shields 2), B = character], hand: [Nullify]}
  p2: {play: [C = character (shields 3), D = character], pool: [2RD]}
  steps:
    - p1: play Nullify
    - offers: [pick C, pick D]
    - p1: pick C
  expect: {A: shields 1, C: shields 3, p2: {pool: []}}

- name: without a shield nothing is removed
  p1: {hand: [Nullify]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Nullify
  expect: {p2: {pool: [2RD]}}
