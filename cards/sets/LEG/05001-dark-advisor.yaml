- name: three in, one back
  p1: {play: [It = 05001], pool: [It Sp], deck: [W = event, X = event cost 1, Y = event cost 2, Z = event cost 3]}
  steps:
    - p1: [resolve It Sp, pick X, option 2]
  expect:
    p1: {hand: [W, Y], deck: [Z, X]}

- name: a short draw returns none
  p1: {play: [It = 05001], pool: [It Sp], deck: [W = event]}
  steps:
    - p1: resolve It Sp
  expect:
    p1: {hand: [W]}

- name: a card held before the draw may go on top of an emptied deck
  p1: {play: [It = 05001], pool: [It Sp], hand: [H = event], deck: [W = event, X = event, Y = event]}
  steps:
    - p1: [resolve It Sp, pick H, option 1]
  expect: {p1: {hand: [W, X, Y], deck: [H]}}
