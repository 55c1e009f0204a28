- name: dice and damage
  p1: {hand: [In a Bind], resources: 2}
  p2: {pool: [1R, 2R], hand: [2x Filler]}
  steps:
    - p1: [play In a Bind]
    - p2: [option 1, option 3]
  expect: {Pawn2: damage 2, p2: {pool: 0, hand: 2}}

- name: cards and damage
  p1: {hand: [In a Bind], resources: 2}
  p2: {pool: [1R, 2R], hand: [2x Filler]}
  steps:
    - p1: [play In a Bind]
    - p2: [option 2, option 3]
  expect: {Pawn2: damage 2, p2: {pool: 2, hand: 0}}

- name: the chosen opponent may take two options that cost nothing
  p1: {hand: [It = 08043], resources: 2}
  p2: {pool: [2RD], hand: [Filler]}
  p3: {}
  steps:
    - p1: [play It, pick p3]
    - p3: [option 1, option 2]
  expect: {Pawn3: damage 0, p2: {pool: 1, hand: 1}}
