- name: two non-unique characters activate
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, B = character die 1MD 2RD 2ID 1Sh 1R -, C = character die 1MD 2RD 2ID 1Sh 1R -, D = unique character die 1MD 2RD 2ID 1Sh 1R -, Command Bridge]}
  steps:
    - p1: use Command Bridge
    - lacks: [pick D, done]
    - p1: [pick A, pick B, pick B]
  expect:
    A: exhausted
    B: exhausted
    C: ready
    Command Bridge: exhausted

- name: with one ready character it activates that one
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, B = character die 1MD 2RD 2ID 1Sh 1R - (exhausted), It = 05091]}
  p2: {play: [C = character die 1MD 2RD 2ID 1Sh 1R -]}
  steps:
    - p1: use It
  expect: {A: exhausted, C: ready, It: exhausted, p1: {pool: 1}}
