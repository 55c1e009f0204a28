- name: it copies their value
  p1: {pool: [1RD], hand: [First Strike], resources: 2}
  p2: {pool: [3ID, 2R]}
  steps:
    - p1: [play First Strike, pick Pawn2]
  expect: {Pawn2: damage 3, p2: {pool: 2}}

- name: a modifier can be copied, but not your own die
  p1: {hand: [It = 04011], resources: 2, pool: [3RD]}
  p2: {pool: [+2MD, 4R]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 2, p2: {pool: 2}}
