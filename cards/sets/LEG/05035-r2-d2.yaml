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
