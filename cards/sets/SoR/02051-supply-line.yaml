- name: rerolls your own dice
  p1: {play: [A = character, It = 02051], pool: [It Sp, 2RD]}
  p2: {pool: [3MD], play: [B = character]}
  luck: [1R]
  steps:
    - p1: [resolve It Sp]
    - lacks: [pick 3MD]
    - p1: [pick 2RD]
  expect:
    p1: {pool: [1R]}

- name: no die need be rerolled
  p1: {play: [Pawn1 = character, Supply Line], pool: [Supply Line Sp, 2RD]}
  steps:
    - p1: [resolve Supply Line Sp]
    - p1: done
  expect: {p1: {pool: [2RD]}}

- name: its own die leaves the pool even if it is rerolled
  p1: {play: [A = character, Supply Line], pool: [Supply Line Sp]}
  steps:
    - p1: [resolve Supply Line Sp, pick Supply Line Sp]
  expect: {p1: {pool: []}}
