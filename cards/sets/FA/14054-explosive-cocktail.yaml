- name: an indirect die resolves and a die goes
  p1: {pool: [2ID], hand: [It = 14054], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It]
  expect: {Pawn2: damage 2, p2: {pool: []}}

- name: without one nothing goes
  p1: {pool: [2MD], hand: [It = 14054], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It]
  expect: {p2: {pool: 1}, next: p2}
