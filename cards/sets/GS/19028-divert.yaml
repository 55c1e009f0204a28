- name: resolving your shield die removes any die
  p1: {hand: [Divert], resources: 1, pool: [1Sh, 2Sh, +1Sh, 1R]}
  p2: {pool: [3Sh]}
  steps:
    - p1: play Divert
    - offers: [resolve 1Sh, resolve 2Sh]
    - p1: [resolve 2Sh, pick Pawn1]
    - offers: [pick 1Sh, pick +1Sh, pick 1R, pick 3Sh]
    - p1: pick 3Sh
  expect:
    Pawn1: shields 2
    p2: {pool: []}

- name: a modifier alone cannot pay
  p1: {hand: [Divert], resources: 1, pool: [+1Sh]}
  p2: {pool: [3RD]}
  steps:
    - p1: play Divert
  expect:
    p2: {pool: [3RD]}
    p1: {pool: [+1Sh]}
