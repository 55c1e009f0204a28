- name: an indirect die deals one more
  p1: {play: [Cover Team], pool: [2ID, 1RD]}
  steps:
    - p1: use Cover Team
  expect:
    Pawn2: damage 3
    Cover Team: exhausted

- name: the die's cost is paid, and no modifier joins it
  p1: {play: [Cover Team], pool: [3ID1, +2ID], resources: 1}
  steps:
    - p1: use Cover Team
  expect: {Pawn2: damage 4, Cover Team: exhausted, p1: {resources: 0, pool: [+2ID]}}
