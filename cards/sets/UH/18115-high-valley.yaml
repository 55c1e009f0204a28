- name: a common character's die gains one
  p1: {play: [Major = red character die 1MD 2RD 1Sh 1R 3ID -, Monk = blue character unique die 1MD 2RD 1Sh 1R 3ID -], battlefield: High Valley, pool: [Major 1R, Monk 1R, support 1R]}
  steps:
    - p1: use High Valley
  expect: {p1: {resources: 2, pool: 2}}

- name: only its controller can use it
  turn: p2
  p1: {battlefield: "18115"}
  p2: {pool: [character 2RD]}
  steps:
    - lacks: [use High Valley]
