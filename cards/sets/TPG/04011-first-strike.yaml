- name: it copies their value
  p1: {pool: [1RD], hand: [First Strike], resources: 2}
  p2: {pool: [3ID, 2R]}
  steps:
    - p1: [play First Strike, pick Pawn2]
  expect: {Pawn2: damage 3, p2: {pool: 2}}
