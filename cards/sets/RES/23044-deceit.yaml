- name: two discards become damage
  p1: {hand: [Deceit = 23044], pool: [1Dc, 2Dc, 3Dc, 1R]}
  steps:
    - p1: play Deceit
    - lacks: [resolve 1R as indirect]
    - p1: [resolve 2Dc as indirect, resolve 3Dc as indirect]
  expect: {Pawn2: damage 5, p1: {pool: [1Dc, 1R]}}

- name: a discard modifier joins the other die
  p1: {hand: [23044], pool: [1Dc, +2Dc]}
  steps:
    - p1: [play Deceit, resolve 1Dc as indirect, pick +2Dc]
  expect: {Pawn2: damage 3, p1: {pool: []}}
