- name: Gungan and artillery dice turn to damage
  p1: {play: [A = character gungan die 1RD 2RD 3MD 1Sh 1R -, B = support artillery die 1RD 2RD 3MD 1Sh 1R -], pool: [A -, B -, 1R], hand: [Gungan Offensive], resources: 9}
  steps:
    - p1: play Gungan Offensive
    - offers: [pick A -, pick B -, done]
    - p1: pick B -
    - offers: [side 1RD, side 2RD, side 3MD]

- name: a die with no other damage side and an opposing Gungan die are not offered
  p1:
    play: [A = character gungan die 1RD 1Sh 1R 1F - -, B = support artillery die +2ID 1Sh 1R 1F - -]
    pool: [A 1RD, B 1R]
    hand: [Gungan Offensive]
    resources: 2
  p2: {pool: [gungan character 1R]}
  steps:
    - p1: play Gungan Offensive
    - offers: [pick B 1R, done]
    - p1: pick B 1R
  expect: {p1: {pool: [A 1RD, B +2ID]}}
