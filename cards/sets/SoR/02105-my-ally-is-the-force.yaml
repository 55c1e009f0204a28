- name: a blue die resolves and stays
  p1: {hand: [My Ally Is The Force], resources: 2, pool: [blue 2RD, red 3RD]}
  steps:
    - p1: [play My Ally Is The Force, pick Pawn2]
  expect:
    Pawn2: damage 2
    p1: {pool: [2RD, 3RD]}
    next: p1 extra

- name: a focus can turn itself
  source: its clarification
  p1: {hand: [My Ally Is The Force], resources: 2, pool: [blue 1F]}
  steps:
    - p1: [play My Ally Is The Force, pick 1F, side 1RD]
  expect:
    p1: {pool: [1RD]}
