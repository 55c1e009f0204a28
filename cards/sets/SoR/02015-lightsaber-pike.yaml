- name: shields anyone but its bearer
  p1: {play: [A = character, It = 02015 (on A), X = character], pool: [It 1R]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It]
    - offers: [pick X, pick B]
    - p1: [pick X]
  expect:
    X: shields 1
    p1: {pool: []}

- name: on a support, it can shield any character
  p1: {play: [A = character, Fighter = 22078, It = 02015 (on Fighter)], pool: [It 1R]}
  steps:
    - p1: use It
    - offers: [pick A, pick Pawn2]
    - p1: pick A
  expect: {A: shields 1, p1: {pool: []}}
