- name: its best side costs a resource
  p1: {play: [Hired Gun], pool: [Hired Gun 3RD1], resources: 1}
  steps:
    - p1: [resolve Hired Gun 3RD1, pick Pawn2]
  expect: {Pawn2: damage 3, Hired Gun: health 9 scoundrel, p1: {resources: 0}}
