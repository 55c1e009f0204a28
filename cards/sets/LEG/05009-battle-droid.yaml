- name: each indirect roll may wake the next droid
  luck: [+2ID, 1RD]
  p1: {play: [A = 05009, B = 05009, C = 05009, D = character droid]}
  steps:
    - p1: [activate A, yes]
    - offers: [pick B, pick C]
    - p1: pick B
  expect:
    B: exhausted
    C: ready
    next: p2

- name: a die already in the pool was not just rolled
  p1: {play: [A = 05009, B = 05009], pool: [A 1ID]}
  steps:
    - p1: activate A
  expect:
    B: ready
    next: p2

- name: an indirect modifier counts, and only your droids wake
  p1: {play: [A = 05009, B = 05009]}
  p2: {play: [C = 05009]}
  luck: [A +2ID, B 1RD]
  steps:
    - p1: [activate A, "yes"]
  expect: {B: exhausted, C: ready}

- name: an activation by an opponent wakes no other droid
  p1: {hand: [Mud = 16057], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 05009, B = 05009]}
  luck: [It 1ID]
  steps:
    - p1: [play Mud, pick It]
  expect: {B: ready, next: p2}
