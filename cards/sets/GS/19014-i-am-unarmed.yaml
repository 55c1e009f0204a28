- name: up to three dice resolve in any order, even one just turned to damage
  p1: {hand: [I Am Unarmed], resources: 1, pool: [A = 1F, B = 2Sh, C = 2R, D = 3R]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play I Am Unarmed, resolve C 2R, resolve A 1F, pick B 2Sh, side 1RD, resolve B 1RD, pick Pawn2]
  expect:
    Pawn2: damage 1
    p1: {resources: 2, pool: [D 3R]}
    next: p2

- name: it can stop early
  p1: {hand: [I Am Unarmed], resources: 1, pool: [2R, 1Sh]}
  steps:
    - p1: [play I Am Unarmed, resolve 2R, done]
  expect:
    p1: {resources: 2, pool: [1Sh]}

- name: even a damage modifier of yours forbids it
  p1: {hand: [I Am Unarmed], resources: 1, pool: [+2ID, 1R]}
  steps:
    - lacks: [play I Am Unarmed]

- name: an opponent's damage does not forbid it, and a modifier counts among the three
  p1: {hand: [I Am Unarmed], resources: 1, pool: [1R, +2R, 1Dr, 1Dc]}
  p2: {pool: [2MD]}
  steps:
    - p1: [play I Am Unarmed, resolve 1R, pick +2R, resolve 1Dr]
  expect: {p1: {resources: 3, pool: [1Dc]}, next: p2}
