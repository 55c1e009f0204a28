- name: the opponent loses a resource
  p1: {battlefield: Arid Wasteland, resources: 1}
  p2: {resources: 2}
  steps:
    - p1: [claim, ability Arid Wasteland]
  expect:
    p1: {resources: 1}
    p2: {resources: 1}
