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

- name: a disrupt modifier adds to the damage
  p1: {pool: [2Dr, +1Dr], hand: [It = 07044]}
  p2: {resources: 4}
  steps:
    - p1: [play It, option 1, resolve 2Dr as indirect, pick +1Dr]
  expect: {Pawn2: damage 3, p2: {resources: 4}}

- name: a focus that counts as indirect damage can be resolved as disrupt
  p1: {play: [Padme = 09075], pool: [Padme 3F], hand: [It = 07044], resources: 5}
  p2: {resources: 3}
  steps:
    - p1: [play It, option 2, resolve Padme 3F as disrupt]
  expect: {p2: {resources: 0}}
