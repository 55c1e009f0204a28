- name: only a die of another type goes
  p1: {battlefield: Valley = 12160}
  p2: {pool: [character 2RD, support 3RD]}
  steps:
    - p1: [claim, ability Valley]
  expect: {p2: {pool: [2RD]}}
