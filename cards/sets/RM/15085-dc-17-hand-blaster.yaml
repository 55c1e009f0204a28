- name: its second side costs a resource
  p1: {play: [It = 15085 (on Pawn1)], pool: [It 2RD1], resources: 1}
  steps:
    - p1: [resolve It 2RD1, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {resources: 0}}
