- name: the opponent loses a resource
  p1: {battlefield: Arid Wasteland, resources: 1}
  p2: {resources: 2}
  steps:
    - p1: [claim, ability Arid Wasteland]
  expect:
    p1: {resources: 1}
    p2: {resources: 1}

- name: an opponent with no resource cannot be the one to lose one
  p1: {battlefield: It = 05174}
  p2: {}
  p3: {resources: 2}
  steps:
    - p1: [claim, ability It]
  expect: {p3: {resources: 1}}

- name: only the chosen opponent loses one
  p1: {battlefield: Arid Wasteland}
  p2: {resources: 2}
  p3: {resources: 2}
  steps:
    - p1: [claim, ability Arid Wasteland, pick p3]
  expect: {p1: {resources: 0}, p2: {resources: 2}, p3: {resources: 1}}
