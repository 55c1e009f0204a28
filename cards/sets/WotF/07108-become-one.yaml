- name: a blue die's value is added to another
  p1: {pool: [blue 2R, red 3ID], hand: [Become One], resources: 9}
  steps:
    - p1: play Become One
  expect:
    Pawn2: damage 5
    p1: {pool: []}

- name: no blue die resolves nothing
  p1: {pool: [red 3ID], hand: [Become One], resources: 9}
  steps:
    - p1: play Become One
  expect:
    Pawn2: damage 0
