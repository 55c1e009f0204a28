- name: the Jawa's die is resolved
  p1: {battlefield: Route = 22116}
  p2: {resources: 2}
  luck: [1R]
  steps:
    - p1: [claim, ability Route]
  expect: {p1: {resources: 1, pool: []}, p2: {resources: 2}}

- name: a blank steals a resource
  p1: {battlefield: Route = 22116}
  p2: {resources: 2}
  luck: ["-"]
  steps:
    - p1: [claim, ability Route]
  expect: {p1: {resources: 1, pool: []}, p2: {resources: 1}}

- name: a side that cannot be paid for steals a resource
  p1: {battlefield: Jawa Trade Route}
  p2: {resources: 2}
  luck: [2RD1]
  steps:
    - p1: [claim, ability Jawa Trade Route]
  expect: {p1: {resources: 1, pool: []}, p2: {resources: 1}}
