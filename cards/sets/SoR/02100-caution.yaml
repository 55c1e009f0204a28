- name: someone else is shielded
  p1: {hand: [It = 02100], play: [A = character die 1MD 2RD 3ID 1Sh 1R -, X = character], pool: [A 1R, upgrade 2RD]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - offers: [pick X, pick B]
    - p1: [pick X]
  expect:
    X: shields 3
    p1: {pool: [2RD]}
