- name: melee answers melee
  p1: {pool: [2MD, 1R], hand: [Counter Strike], resources: 1}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Pawn1]
    - p1: [play Counter Strike, pick Pawn2]
  expect:
    Pawn2: damage 4

- name: ranged answers ranged
  p1: {pool: [2RD], hand: [Counter Strike], resources: 1}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick Pawn1]
    - p1: [play Counter Strike, pick Pawn2]
  expect:
    Pawn2: damage 4

- name: indirect answers indirect
  p1: {pool: [2ID], hand: [Counter Strike], resources: 1}
  p2: {pool: [1ID]}
  turn: p2
  steps:
    - p2: resolve 1ID
    - p1: play Counter Strike
  expect:
    Pawn2: damage 4

- name: another symbol gets no increase
  p1: {pool: [2RD], hand: [Counter Strike], resources: 1}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Pawn1]
    - p1: [play Counter Strike, pick Pawn2]
  expect:
    Pawn2: damage 2
