- name: removes every opposing ranged die
  p1: {hand: [Dodge], resources: 2, pool: [1RD]}
  p2: {pool: [2RD, +1RD, 3RD1, 2MD, 2ID]}
  steps:
    - p1: play Dodge
  expect:
    p1: {pool: [1RD]}
    p2: {pool: [2MD, 2ID]}
