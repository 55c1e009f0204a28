- name: the larger pool removes a die
  p1: {pool: [1R, 2R], hand: [Browbeat], resources: 9}
  p2: {pool: [2RD]}
  steps:
    - p1: play Browbeat
  expect:
    p2: {pool: []}

- name: an equal one cannot
  p1: {hand: [Browbeat], resources: 1, pool: [1R]}
  p2: {pool: [2RD]}
  steps:
    - lacks: [play Browbeat]

- name: the restriction need not still hold when it resolves
  script: |
    card X1 "X"
      event cost 0
      play:
        play one of you.hand
        remove you.pool
  p1: {hand: [X, It = 08022], resources: 1, pool: [1R, 1Sh]}
  p2: {pool: [1RD]}
  steps:
    - p1: play X
  expect: {p2: {pool: 0}}

- name: the die comes from an opponent with a smaller pool
  p1: {hand: [Browbeat], resources: 1, pool: [1R, 1Sh]}
  p2: {pool: [1RD, 2RD, 3RD]}
  p3: {pool: [2MD]}
  steps:
    - p1: play Browbeat
  expect: {p2: {pool: 3}, p3: {pool: []}}

- name: an opponent with no dice is no way out
  p1: {hand: [Browbeat], resources: 1, pool: [1R, 1Sh]}
  p2: {}
  p3: {pool: [2MD]}
  steps:
    - p1: play Browbeat
  expect: {p3: {pool: []}, next: p2}
