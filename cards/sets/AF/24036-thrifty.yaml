- name: either kind of cost will do
  p1: {hand: [Thrifty], resources: 1, pool: [2R1, 3Ri1, 1R]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Thrifty
    - offers: [resolve 2R1, resolve 3Ri1]
    - p1: [resolve 3Ri1, pick 2RD]
  expect: {Pawn1: damage 1, p1: {resources: 4}, p2: {pool: []}}

- name: an unaffordable die removes nothing
  p1: {hand: [Thrifty], pool: [2R1]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Thrifty
  expect: {p2: {pool: 1}, next: p2}

- name: a modifier with a cost does not do, nor a die without one
  p1: {hand: [Thrifty], resources: 2, pool: [+3RD1, 1RD]}
  p2: {pool: [2MD]}
  steps:
    - p1: play Thrifty
  expect: {p1: {pool: 2, resources: 2}, p2: {pool: 1}}
