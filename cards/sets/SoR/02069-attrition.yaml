- name: your loss deals one
  p1: {play: [A = character, It = 02069, X = character health 1], pool: [2RD]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve 2RD, pick X, pick B]
  expect:
    B: damage 1

- name: theirs does not
  p1: {play: [A = character, It = 02069], pool: [2RD]}
  p2: {play: [B = character, C = character health 1]}
  steps:
    - p1: [resolve 2RD, pick C]
  expect:
    next: p2
