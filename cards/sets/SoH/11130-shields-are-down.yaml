- name: only an unshielded character's own die
  p1: {hand: [It = 11130], resources: 1, play: [A = character]}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -, C = character die 1MD 2RD 3ID 1Sh 1R - (shields 1), Gun = upgrade die 1MD 2RD 3ID 1Sh 1R - (on B)], pool: [B 2RD, C 2RD, Gun 1R]}
  steps:
    - p1: [play It]
    - offers: [pick A, pick B]
    - p1: [pick B]
  expect:
    p2: {pool: [C 2RD, Gun 1R]}
