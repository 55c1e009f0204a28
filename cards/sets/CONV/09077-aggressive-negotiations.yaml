- name: two for each damage die kept
  p1: {hand: [It = 09077], resources: 2}
  p2: {pool: [1MD, 3RD, +1ID, 1R]}
  steps:
    - p1: play It
    - p2: [pick 1MD, done]
  expect:
    Pawn2: damage 4
    p2: {pool: 3}
