- name: two more supports follow in a chosen order
  p1: {play: [Ark Angel, A = support die 1MD 2RD 2ID 1Sh 1R -, B = support die 1MD 2RD 2ID 1Sh 1R -, C = support die 1MD 2RD 2ID 1Sh 1R -, D = support die 1MD 2RD 2ID 1Sh 1R - (exhausted)]}
  p2: {play: [E = support die 1MD 2RD 2ID 1Sh 1R -]}
  steps:
    - p1: activate Ark Angel
    - offers: [pick A, pick B, pick C, done]
    - p1: [pick A, pick B]
    - offers: [pick A, pick B]
    - p1: pick B
  expect:
    A: exhausted
    B: exhausted
    C: ready
    p1: {pool: 3}

- name: supports that are exhausted, diceless or opposing are not offered
  p1: {play: [Angel = 05023, Jet = support die 1RD 2RD 3RD 1Sh 1F -, Hut = support, Old = support die 1RD 2RD 3RD 1Sh 1F - (exhausted)]}
  p2: {play: [Theirs = support die 1RD 2RD 3RD 1Sh 1F -]}
  steps:
    - p1: activate Angel
    - offers: [pick Jet, done]
    - p1: done
  expect: {Jet: ready}
