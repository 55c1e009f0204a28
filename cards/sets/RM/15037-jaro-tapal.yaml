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

- name: if his shields go first and block it all, he resolves nothing
  turn: p2
  p1: {play: [It = 15037 (shields 2)], pool: [It 2MD]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick It]
    - p1: ["yes"]
  expect: {It: damage 0 shields 0, p1: {pool: [It 2MD]}, next: p1}
