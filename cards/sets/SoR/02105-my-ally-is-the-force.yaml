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

- name: the die's cost is paid, and the extra action can resolve it again
  p1: {hand: [It = 02105], pool: [blue 2RD1], resources: 4}
  steps:
    - p1: [play It, pick Pawn2, resolve 2RD1, pick Pawn2]
  expect: {Pawn2: damage 4, p1: {resources: 0, pool: []}}
