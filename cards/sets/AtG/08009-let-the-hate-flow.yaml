- name: your blank spreads
  p1: {pool: ["-"], hand: [Let The Hate Flow], resources: 9}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Let The Hate Flow, pick 2RD]
  expect:
    p2: {pool: ["-"]}

- name: their blank is not enough
  p1: {hand: [Let The Hate Flow], pool: [1R]}
  p2: {pool: ["-"]}
  steps:
    - lacks: [play Let The Hate Flow]

- name: a blank with a second blank side can be turned, and a die without one cannot
  p1: {play: [A = character die 1RD 2RD 1Sh 1R - -], hand: [Let The Hate Flow], pool: [A -]}
  p2: {play: [B = character die 1RD 2RD 1Sh 1R 1F 1Dc], pool: [B 2RD, C = 2MD]}
  steps:
    - p1: play Let The Hate Flow
    - offers: [pick A -, pick C 2MD]
