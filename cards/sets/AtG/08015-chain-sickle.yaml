- name: the victim's dice can be rerolled
  luck: [1R]
  p1: {play: [Chain Sickle (on Pawn1)], pool: [Chain Sickle 2MD]}
  p2: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, Gun = upgrade die 1RD 2RD 3MD 1Sh 1R - (on A)], pool: [A 2RD, Gun 2RD, 3RD]}
  steps:
    - p1: [resolve Chain Sickle 2MD, pick A]
    - offers: [pick A 2RD, pick Gun 2RD, done]
    - p1: pick Gun 2RD
  expect:
    p2: {pool: [A 2RD, Gun 1R, 3RD]}

- name: not if all of it is blocked
  p1: {play: [Chain Sickle (on Pawn1)], pool: [Chain Sickle 2MD]}
  p2: {play: [A = character die 1RD 2RD 3MD 1Sh 1R - (shields 2)], pool: [A 2RD]}
  steps:
    - p1: [resolve Chain Sickle 2MD, pick A]
  expect:
    next: p2
