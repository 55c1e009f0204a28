- name: they lose a card
  p1: {battlefield: It = 02160}
  p2: {hand: [X = event, Y = event cost 1]}
  luck: [Y]
  steps:
    - p1: [claim, ability It]
  expect:
    p2: {hand: [X]}

- name: an opponent with no hand is passed over
  p1: {battlefield: It = 02160}
  p2: {hand: []}
  p3: {hand: [A = event, B = event]}
  luck: [B]
  steps:
    - p1: [claim, ability It]
  expect: {p3: {hand: [A], discard: [B]}}
