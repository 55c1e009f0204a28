- name: it draws and turns a die
  p1: {play: [R2-D2], pool: [R2-D2 Sp, A = 2F]}
  steps:
    - p1: [resolve R2-D2 Sp, yes, pick A 2F, side 1RD]
  expect:
    p1: {hand: 1, pool: [A 1RD]}

- name: the turn can be declined
  p1: {play: [R2-D2], pool: [R2-D2 Sp, A = 2F]}
  steps:
    - p1: [resolve R2-D2 Sp, no]
  expect:
    p1: {hand: 1, pool: [A 2F]}

- name: an empty deck does not stop the turn
  p1: {play: [R2 = 05035], pool: [R2 Sp, 1R], deck: [], hand: [Filler]}
  p2: {pool: [2RD]}
  steps:
    - p1: [resolve R2 Sp, "yes"]
    - lacks: [pick 2RD]
    - p1: [pick 1R, side 1MD]
  expect: {p1: {pool: [1MD]}}
