- name: even blocked damage resolves it for one more
  turn: p2
  p1: {play: [Monk = blue character (shields 1), Absorb Energy (on Monk)], pool: [Absorb Energy 0R]}
  p2: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick Monk]
    - p1: yes
  expect:
    p1: {resources: 1, pool: []}

- name: it needs a blue host
  p1: {hand: [Absorb Energy], resources: 2}
  steps:
    - lacks: [play Absorb Energy]

- name: indirect damage triggers it, and the side's cost is still paid
  turn: p2
  p1: {play: [Monk = blue character, Absorb Energy (on Monk)], pool: [Absorb Energy 2RD1], resources: 1}
  p2: {pool: [2ID]}
  steps:
    - p2: resolve 2ID
    - p1: [yes, pick Pawn2]
  expect:
    Monk: damage 2
    Pawn2: damage 3
    p1: {resources: 0, pool: []}
