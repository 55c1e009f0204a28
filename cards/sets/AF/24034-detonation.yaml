- name: two dice become indirect damage
  p1: {hand: [Detonation], resources: 1, pool: [2R, 3Sh, 1F]}
  steps:
    - p1: [play Detonation, resolve 2R as indirect, resolve 3Sh as indirect]
  expect: {Pawn2: damage 5, p1: {resources: 0, pool: [1F]}, next: p2}

- name: a modifier of another symbol joins as the second die
  p1: {hand: [Detonation], resources: 1, pool: [2R, +2MD]}
  steps:
    - p1: [play Detonation, resolve 2R as indirect, pick +2MD]
  expect:
    Pawn2: damage 4
    p1: {pool: []}
