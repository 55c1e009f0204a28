- name: its second side costs a resource
  p1: {play: [Hunting Rifle (on Pawn1)], pool: [Hunting Rifle 2RD1], resources: 1}
  steps:
    - p1: [resolve Hunting Rifle 2RD1, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {resources: 0}}
