- name: a crew pays the cost
  p1: {pool: [It 6RD3], resources: 3, play: [A = character, It = 03046]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It 6RD3, yes, pick B]
  expect:
    A: exhausted
    B: damage 6
    p1: {resources: 3}

- name: even with no resources
  p1: {pool: [It 6RD3], play: [A = character, It = 03046]}
  p2: {play: [B = character]}
  steps:
    - has: [resolve It 6RD3]
