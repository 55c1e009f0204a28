- name: her ranged side costs a resource
  p1: {play: [08135], pool: [Qi'Ra 3RD1], resources: 1}
  steps:
    - p1: [resolve Qi'Ra 3RD1, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0}}
