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
