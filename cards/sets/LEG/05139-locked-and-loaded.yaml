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

- name: a die with no other indirect side is no choice, nor is an opponent's
  p1:
    play: [A = red character die 1MD 2ID 1F 1Sh 1R -, Gun = support die 1MD +2ID 1F 1Sh 1R -]
    pool: [A 2ID, Gun 1R, 1RD]
    hand: [Locked and Loaded]
    resources: 1
  p2: {play: [B = character die 1MD 2ID 1F 1Sh 1R -], pool: [B 1F]}
  steps:
    - p1: play Locked and Loaded
    - offers: [pick Gun 1R, done]
    - p1: pick Gun 1R
  expect: {p1: {pool: [A 2ID, Gun +2ID, 1RD]}}
