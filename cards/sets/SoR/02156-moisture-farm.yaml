- name: the claim pays
  p1: {battlefield: It = 02156}
  steps:
    - p1: [claim, ability It]
  expect:
    p1: {resources: 1}

- name: the player who takes it gains the resource
  turn: p2
  p1: {battlefield: F = 02156}
  steps:
    - p2: [claim, ability F]
  expect: {p1: {resources: 0}, p2: {resources: 1}, battlefield: p2}
