- name: the battlefield buys a small die
  p1: {hand: [Instinct = 12136], battlefield: Field = battlefield}
  p2: {pool: [2RD, 3RD]}
  steps:
    - p1: play Instinct
  expect: {battlefield: p2, p2: {pool: [3RD]}}

- name: with none to give nothing goes
  p1: {hand: [Instinct = 12136]}
  p2: {pool: [2RD], battlefield: Field = battlefield}
  steps:
    - p1: play Instinct
  expect: {p2: {pool: 1}}
