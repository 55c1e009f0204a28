- name: on the battlefield that you brought it rerolls twice
  luck: [1R, 1Sh]
  p1: {hand: [Reach The Stars], resources: 9}
  p2: {pool: [2RD], battlefield: Field = battlefield (owner p1)}
  steps:
    - p1: [play Reach The Stars, pick 2RD, pick 1R]
  expect:
    p2: {pool: [1Sh]}
    next: p1 extra

- name: controlling theirs is not enough
  luck: [1R]
  p1: {battlefield: Field = battlefield (owner p2), hand: [Reach The Stars], resources: 9}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Reach The Stars, pick 2RD]
  expect:
    next: p1 extra
