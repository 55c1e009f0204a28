- name: removes every opposing ranged die
  p1: {hand: [Dodge], resources: 2, pool: [1RD]}
  p2: {pool: [2RD, +1RD, 3RD1, 2MD, 2ID]}
  steps:
    - p1: play Dodge
  expect:
    p1: {pool: [1RD]}
    p2: {pool: [2MD, 2ID]}

- name: modifiers go too, from one opponent only
  p1: {hand: [Dodge], resources: 2, pool: [1RD]}
  p2: {pool: [2RD]}
  p3: {pool: [+2RD, 3RD1, 1MD]}
  steps:
    - p1: [play Dodge, pick p3]
  expect: {p1: {pool: 1}, p2: {pool: 1}, p3: {pool: [1MD]}}

- name: one opponent loses them, modifiers included
  p1: {hand: [It = 01155], pool: [1RD], resources: 2}
  p2: {pool: [2RD]}
  p3: {pool: [3RD, +1RD, 1MD]}
  steps:
    - p1: [play It, pick p3]
  expect: {p1: {pool: 1}, p2: {pool: 1}, p3: {pool: [1MD]}}
