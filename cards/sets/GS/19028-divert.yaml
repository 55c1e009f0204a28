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

- name: a shield side that Luke may resolve as melee pays either way, and your own die may go
  p1: {play: [Luke = 07056], pool: [Luke 2Sh, 1R], hand: [Divert], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Divert, resolve Luke 2Sh, pick Luke]
    - offers: [pick 1R, pick 2RD]
    - p1: pick 2RD
  expect: {Luke: shields 2, p2: {pool: 0}}
