- name: its controller guards
  p1: {play: [A = character], battlefield: It = 03154}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [activate A, pick 2RD]
  expect:
    A: damage 2
    p2: {pool: []}
    B: not Guardian

- name: the keyword follows whoever claims it
  p1: {play: [A = character], battlefield: It = 03154, pool: [1R]}
  p2: {play: [B = character], pool: [2RD]}
  turn: p2
  steps:
    - p2: claim
    - p1: activate A
  expect: {A: damage 0 not Guardian, B: Guardian, p2: {pool: [2RD]}}

- name: a character that guards against two dice still does, and only once
  p1: {play: [Ben = 22045], battlefield: It = 03154}
  p2: {pool: [1RD, 2MD, 3ID]}
  steps:
    - p1: [activate Ben, pick 1RD, pick 2MD]
  expect: {Ben: damage 3, p2: {pool: [3ID]}, next: p2}
