- name: each indirect roll may wake the next droid
  luck: [+2ID, 1RD]
  p1: {play: [A = 05009, B = 05009, C = 05009, D = character droid]}
  steps:
    - p1: [activate A, yes]
    - offers: [pick B, pick C]
    - p1: pick B
  expect:
    B: exhausted
    C: ready
    next: p2

- name: a die already in the pool was not just rolled
  p1: {play: [A = 05009, B = 05009], pool: [A 1ID]}
  steps:
    - p1: activate A
  expect:
    B: ready
    next: p2
