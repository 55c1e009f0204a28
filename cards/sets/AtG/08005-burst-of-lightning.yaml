- name: each shield may take a die with it
  p1: {hand: [Burst Of Lightning], resources: 9}
  p2: {play: [A = character (shields 2)], pool: [1RD, 2RD, 3RD]}
  steps:
    - p1: [play Burst Of Lightning, pick A, pick 1RD, pick 2RD]
  expect:
    A: shields 0
    p2: {pool: [3RD]}
    next: p2
