- name: it deals one and gains one
  p1: {hand: ["So Long, Sky Trash"], pool: [1ID, +1R]}
  steps:
    - p1: ["play So Long, Sky Trash", pick Pawn2]
  expect:
    Pawn2: damage 1
    p1: {resources: 1}

- name: both symbols must be in your own pool
  p1: {hand: ["So Long, Sky Trash"], pool: [1ID]}
  p2: {pool: [1R]}
  steps:
    - lacks: ["play So Long, Sky Trash"]

- name: a resource alone is not enough
  p1: {hand: ["So Long, Sky Trash"], pool: [1RD, 1R]}
  steps:
    - lacks: ["play So Long, Sky Trash"]

- name: modifiers show both symbols
  p1: {hand: [21077], pool: [+1ID, +1R]}
  steps:
    - p1: ["play So Long, Sky Trash", pick Pawn1]
  expect: {Pawn1: damage 1, p1: {resources: 1}}
