- name: only a die of another type goes
  p1: {battlefield: Valley = 12160}
  p2: {pool: [character 2RD, support 3RD]}
  steps:
    - p1: [claim, ability Valley]
  expect: {p2: {pool: [2RD]}}

- name: your own die must go if it is the only one
  p1: {battlefield: Valley of the Dark Lords, pool: [red upgrade 1R]}
  p2: {pool: [red character 2RD], hand: [Filler]}
  steps:
    - p1: [claim, ability Valley of the Dark Lords]
  expect: {p1: {pool: []}, p2: {pool: 1}}
