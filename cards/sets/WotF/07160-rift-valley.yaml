- name: an odd cost removes a small die
  p1: {battlefield: Rift Valley, deck: [Odd = event cost 3]}
  p2: {pool: [2RD, 3RD, 1R]}
  steps:
    - p1: [claim, ability Rift Valley]
    - offers: [pick 2RD, pick 1R]
    - p1: pick 2RD
  expect: {p2: {pool: [3RD, 1R], sees: [Odd]}}

- name: zero is even
  source: Rules Reference, FAQ on zero
  p1: {battlefield: Rift Valley, deck: [Free = event cost 0]}
  p2: {pool: [2RD]}
  steps:
    - p1: [claim, ability Rift Valley]
  expect: {p2: {pool: [2RD]}}

- name: your own die must go if it is the only small one, and the card stays on top
  p1: {battlefield: "07160", deck: [Top = event cost 3], pool: ["-"]}
  p2: {pool: [3RD]}
  steps:
    - p1: [claim, ability Rift Valley]
  expect:
    p1: {pool: [], deck: [Top]}
    p2: {pool: [3RD], sees: [Top]}
