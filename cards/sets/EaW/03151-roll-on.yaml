- name: three tries
  p1: {pool: [2RD], play: [A = character], hand: [It = 03151], resources: 5}
  p2: {play: [B = character]}
  luck: [1MD, 1Sh, 1R]
  steps:
    - p1: [play It]
    - p1: [yes, yes]
  expect:
    p1: {pool: [1R]}

- name: it can stop after the second roll
  p1: {hand: [It = 03151], pool: [2RD]}
  luck: [1R, 1Sh]
  steps:
    - p1: [play It, "yes", "no"]
  expect: {p1: {pool: [1Sh]}}
