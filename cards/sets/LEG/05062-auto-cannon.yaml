- name: its ranged side costs a resource
  p1: {play: [A = character, Cannon = 05062 (on A)], pool: [Cannon 3RD1], resources: 1}
  steps:
    - p1: [resolve Cannon 3RD1, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0}}
