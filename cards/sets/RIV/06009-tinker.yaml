- name: only to a one
  p1: {pool: [2RD], play: [A = character], hand: [It = 06009], resources: 5}
  p2: {pool: [3MD], play: [B = character]}
  steps:
    - p1: [play It]
    - offers: [side 1MD, side 1RD, side 1Sh, side 1R]
    - p1: [side 1R]
  expect:
    p1: {pool: [1R]}

- name: a modifier or a costly side of one will do
  p1: {play: [A = character die +1RD 1MD1 3ID Sp 1R -], hand: [It = 06009], pool: [A 1R]}
  p2: {pool: [2RD]}
  steps:
    - p1: play It
    - offers: [side +1RD, side 1MD1]
