- name: half the removed value, rounded up, is dealt
  p1: {hand: [Crush the Rebellion], resources: 2}
  p2: {pool: [3MD, 2R]}
  steps:
    - p1: play Crush the Rebellion
  expect:
    Pawn2: damage 2
    p2: {pool: [2R]}

- name: your own modifier can be removed
  p1: {hand: [It = 05085], pool: [+1ID], resources: 2}
  steps:
    - p1: play It
  expect: {Pawn2: damage 1, Pawn1: damage 0, p1: {pool: []}}
