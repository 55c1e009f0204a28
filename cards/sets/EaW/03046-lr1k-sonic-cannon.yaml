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

- name: with no resources and no ready character the die cannot be resolved
  p1: {pool: [It 6RD3], play: [A = character (exhausted), It = 03046]}
  steps:
    - lacks: [resolve It 6RD3]

- name: the crew does not pay for a modifier
  p1: {pool: [It 4RD1, +2RD1], resources: 1, play: [A = character, It = 03046]}
  steps:
    - p1: [resolve It 4RD1, pick +2RD1, pick Pawn2]
  expect: {A: exhausted, Pawn2: damage 6, p1: {resources: 0}}
