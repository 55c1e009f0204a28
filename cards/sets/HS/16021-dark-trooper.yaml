- name: it is a support whose best melee side costs a resource
  p1: {play: [It = 16021], pool: [It 3MD1], resources: 1}
  steps:
    - p1: [resolve It 3MD1, pick Pawn2]
  expect: {It: red support trooper droid, Pawn2: damage 3, p1: {resources: 0}}
