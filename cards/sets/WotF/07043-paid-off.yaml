- name: two resources buy the use of a character or upgrade die
  p1: {hand: [Paid Off], resources: 9}
  p2: {pool: [character 3RD, upgrade 2RD, support 4RD]}
  steps:
    - p1: play Paid Off
    - offers: [resolve 3RD, resolve 2RD]
    - p1: [resolve 3RD, pick Pawn2]
  expect:
    Pawn2: damage 3
    p1: {resources: 7}
    p2: {resources: 2, pool: 2}

- name: one resource buys nothing
  p1: {hand: [Paid Off], resources: 1}
  p2: {pool: [character 3RD]}
  steps:
    - p1: play Paid Off
  expect:
    p1: {resources: 1}
    p2: {pool: 1}

- name: you pay the die's cost from what is left
  p1: {hand: [Paid Off], resources: 3}
  p2: {pool: [character 3RD1]}
  steps:
    - p1: [play Paid Off, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0}, p2: {resources: 2, pool: []}}
