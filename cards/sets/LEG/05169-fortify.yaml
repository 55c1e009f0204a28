- name: a character starts with a shield
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, Fortify]}
  p2: {play: [B = character die 1MD 2RD 2ID 1Sh 1R -]}
  setup: true
  luck: [A 2RD, B 1MD]
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
    - offers: [pick A, pick B]
    - p1: pick A
  expect:
    A: shields 1

- name: its shield comes on top of the set-up shields
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, Fortify]}
  p2: {play: [B = character die 1MD 2RD 2ID 1Sh 1R -]}
  setup: true
  luck: [A 1MD, B 2RD]
  steps:
    - p1: done
    - p2: [done, pick p2]
    - p1: pick A
  expect: {A: shields 3}
