- name: the opponent picks a die to lose
  p1: {pool: [1R], hand: [Free Fall], resources: 9}
  p2: {pool: [2RD, 3RD]}
  steps:
    - p1: play Free Fall
    - p2: pick 2RD
  expect:
    p2: {pool: [3RD]}
    next: p1 extra
