- name: Gungan and artillery dice turn to damage
  p1: {play: [A = character gungan die 1RD 2RD 3MD 1Sh 1R -, B = support artillery die 1RD 2RD 3MD 1Sh 1R -], pool: [A -, B -, 1R], hand: [Gungan Offensive], resources: 9}
  steps:
    - p1: play Gungan Offensive
    - offers: [pick A -, pick B -, done]
    - p1: pick B -
    - offers: [side 1RD, side 2RD, side 3MD]
