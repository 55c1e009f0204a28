- name: they take a die and you expose a card
  p1: {hand: [Slice], pool: [1R, 2RD]}
  p2: {hand: [A = event, B = event]}
  steps:
    - p1: play Slice
    - p2: pick 2RD
    - p1: pick B
  expect: {B: detected, A: not detected, p1: {pool: [1R], sees: [A, B]}}

- name: without a die the hand stays hidden
  p1: {hand: [Slice]}
  p2: {hand: [A = event]}
  steps:
    - p1: play Slice
  expect: {p1: {sees: []}}
