- name: mills every opponent of the claimer
  p2: {battlefield: Command Center, deck: [A = event cost 1, B = event cost 2, C = event cost 3]}
  p3: {deck: [Filler]}
  steps:
    - p1: [claim, ability Command Center]
  expect:
    p1: {deck: 10}
    p2: {deck: [C]}
    p3: {deck: []}
