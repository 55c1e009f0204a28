- name: two more damage
  p1: {pool: [1RD, 1R], hand: [Direct Hit], resources: 2}
  steps:
    - p1: [play Direct Hit, pick Pawn2]
  expect: {Pawn2: damage 3}
