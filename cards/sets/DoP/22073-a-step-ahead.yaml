- name: a resource cost gains a resource
  p1: {hand: [A Step Ahead], resources: 0, pool: [3RD1]}
  p2: {pool: [3MDi1]}
  steps:
    - p1: play A Step Ahead
  expect:
    p1: {resources: 1}
    next: p2

- name: a cost in damage gives a shield
  p1: {hand: [A Step Ahead], resources: 0, pool: [3MDi1]}
  p2: {pool: [3RD1]}
  steps:
    - p1: [play A Step Ahead, pick Pawn1]
  expect:
    p1: {resources: 0}
    Pawn1: shields 1

- name: both halves work together, once each
  p1: {hand: [It = 22073], pool: [3RD1, 2RD1, 3MDi1]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: shields 1, p1: {resources: 1}}

- name: in the FFG editions one failed spot spoils both halves
  rules: ffg-revised
  p1: {hand: [It = 22073], pool: [3RD1]}
  steps:
    - p1: play It
  expect: {p1: {resources: 0}}
