- name: an indirect die deals one more
  p1: {play: [Cover Team], pool: [2ID, 1RD]}
  steps:
    - p1: use Cover Team
  expect:
    Pawn2: damage 3
    Cover Team: exhausted
