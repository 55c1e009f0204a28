- name: different kinds of damage resolve together
  p1: {pool: [2RD, 3ID, 1R], hand: [Take the Fight to Them], resources: 9}
  steps:
    - p1: play Take the Fight to Them
    - offers: [resolve 2RD, resolve 3ID, done]
    - p1: [resolve 3ID, resolve 2RD, pick Pawn2]
  expect:
    Pawn2: damage 5
    p1: {pool: [1R]}
