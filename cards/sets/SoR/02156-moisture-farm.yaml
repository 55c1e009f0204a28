- name: the claim pays
  p1: {battlefield: It = 02156}
  steps:
    - p1: [claim, ability It]
  expect:
    p1: {resources: 1}
