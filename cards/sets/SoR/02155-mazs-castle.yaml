- name: two are drawn and one sunk
  p1: {battlefield: It = 02155, deck: [X = event, Y = event cost 1, Z = event cost 2]}
  steps:
    - p1: [claim, ability It, pick X, done]
  expect:
    p1: {hand: [Y], deck: [Z, X]}

- name: with an empty deck, cards still go under it in the order chosen
  p1: {battlefield: It = 02155, deck: [], hand: [A = event, B = event]}
  steps:
    - p1: [claim, ability It, pick A, pick B, pick B]
  expect: {p1: {hand: 0, deck: [B, A]}}
