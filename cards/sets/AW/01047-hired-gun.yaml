- name: its best side costs a resource
  p1: {play: [Hired Gun], pool: [Hired Gun 3RD1], resources: 1}
  steps:
    - p1: [resolve Hired Gun 3RD1, pick Pawn2]
  expect: {Pawn2: damage 3, Hired Gun: health 9 scoundrel, p1: {resources: 0}}

- name: both of its damage sides cost a resource
  p1: {play: [A = 01047, B = 01047], pool: [A 2RD1, B 3RD1], resources: 1}
  steps:
    - p1: [resolve B 3RD1, pick Pawn2]
  expect: {A: health 9 scoundrel, Pawn2: damage 3, p1: {resources: 0, pool: [A 2RD1]}, next: p2}
