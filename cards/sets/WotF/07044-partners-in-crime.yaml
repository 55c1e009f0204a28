- name: disrupt is dealt as indirect damage
  p1: {pool: [2Dr, 3ID], hand: [Partners in Crime], resources: 9}
  p2: {resources: 4}
  steps:
    - p1: [play Partners in Crime, option 1, resolve 2Dr as indirect]
  expect:
    Pawn2: damage 2
    p2: {resources: 4}

- name: indirect damage disrupts
  p1: {pool: [2Dr, 3ID], hand: [Partners in Crime], resources: 9}
  p2: {resources: 4}
  steps:
    - p1: [play Partners in Crime, option 2, resolve 3ID as disrupt]
  expect:
    Pawn2: damage 0
    p2: {resources: 1}
