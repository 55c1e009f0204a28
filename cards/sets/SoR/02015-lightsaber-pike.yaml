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
