- name: two are drawn and one sunk
  p1: {battlefield: It = 02155, deck: [X = event, Y = event cost 1, Z = event cost 2]}
  steps:
    - p1: [claim, ability It, pick X, done]
  expect:
    p1: {hand: [Y], deck: [Z, X]}
