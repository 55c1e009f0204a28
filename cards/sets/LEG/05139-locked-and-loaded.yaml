- name: two dice turn to indirect damage
  p1: {play: [A = red character die 1MD 2RD 2ID 1Sh 1R -, B = character die 1MD 2RD 2ID 1Sh 1R -], pool: [A 1R, B 1Sh, 2F], hand: [Locked and Loaded], resources: 1}
  steps:
    - p1: play Locked and Loaded
    - offers: [pick A 1R, pick B 1Sh, done]
    - p1: [pick A 1R, pick B 1Sh]
  expect:
    p1: {pool: [A 2ID, B 2ID, 2F]}

- name: nothing without a red character
  p1: {play: [B = character die 1MD 2RD 2ID 1Sh 1R -], pool: [B 1Sh], hand: [Locked and Loaded], resources: 1}
  steps:
    - p1: play Locked and Loaded
  expect:
    p1: {pool: [B 1Sh]}
    next: p2
