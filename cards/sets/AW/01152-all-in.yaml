- name: resolves mixed symbols in any order, with modifiers
  p1: {hand: [All In], resources: 1, pool: [2RD1, +1RD, 1R, 1Sh]}
  p2: {pool: [3MD]}
  steps:
    - p1: play All In
    - offers: [done, resolve 1R, resolve 1Sh]
    - p1: [resolve 1R, resolve 2RD1, pick +1RD, pick Pawn2, done]
  expect:
    Pawn2: damage 3
    p1: {resources: 0, pool: [1Sh]}

- name: a die turned by a focus can then be resolved, and a cost is still paid
  p1: {hand: [All In], resources: 2, pool: [1F, X = 1R, Y = 3MD1]}
  steps:
    - p1: [play All In, resolve 1F, pick X 1R, side 1RD, resolve X 1RD, pick Pawn2, resolve Y 3MD1, pick Pawn2]
  expect: {Pawn2: damage 4, p1: {resources: 0, pool: []}}
