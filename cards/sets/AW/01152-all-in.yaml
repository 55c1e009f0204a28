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
