- name: three tries
  p1: {pool: [2RD], play: [A = character], hand: [It = 03151], resources: 5}
  p2: {play: [B = character]}
  luck: [1MD, 1Sh, 1R]
  steps:
    - p1: [play It]
    - p1: [yes, yes]
  expect:
    p1: {pool: [1R]}
