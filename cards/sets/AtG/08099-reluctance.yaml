- name: one die on the next turn only
  p1: {hand: [Reluctance]}
  p2: {pool: [1R, 2R, 3R, +1R]}
  steps:
    - p1: [play Reluctance, activate Pawn1]
    - p2: [resolve 1R]
    - expect: {next: p1, p2: {resources: 1}}
    - p1: [pass]
    - p2: [resolve 2R, pick +1R, resolve 3R]
  expect: {p2: {resources: 7}}
