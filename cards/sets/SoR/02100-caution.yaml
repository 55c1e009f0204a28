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

- name: an opposing character can be shielded, but not the die's own
  p1: {play: [A = character die 1MD 2MD 1F 1Sh 1R -, B = character], hand: [Caution], pool: [A 1MD, red support 1R]}
  steps:
    - p1: play Caution
    - offers: [pick B, pick Pawn2]
