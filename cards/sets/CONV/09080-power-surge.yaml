- name: two becomes four
  p1: {hand: [It = 09080], resources: 2, pool: [2ID, 1R]}
  steps:
    - p1: play It
  expect:
    Pawn2: damage 4

- name: four becomes only six
  p1: {hand: [It = 09080], resources: 2, pool: [4ID]}
  steps:
    - p1: play It
  expect:
    Pawn2: damage 6
