- name: he strikes before he is hurt
  p1: {play: [Jaro Tapal], pool: [Jaro Tapal 2MD, 3MD]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick Jaro Tapal]
    - p1: ["yes", pick Pawn2]
  expect: {Jaro Tapal: damage 1, Pawn2: damage 2}

- name: he guards
  p1: {play: [Jaro Tapal]}
  p2: {pool: [2RD]}
  luck: [Jaro Tapal 1R]
  steps:
    - p1: [activate Jaro Tapal, pick 2RD]
  expect: {Jaro Tapal: damage 2, p2: {pool: 0}}
