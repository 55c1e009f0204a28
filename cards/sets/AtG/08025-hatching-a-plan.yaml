- name: a die turns to its discard side
  p1: {play: [A = character die 1RD 2RD 1R 1Sh 1Dc -], pool: [A -, 1R], hand: [Hatching A Plan], resources: 9}
  steps:
    - p1: play Hatching A Plan
  expect:
    p1: {pool: [A 1Dc, 1R]}

- name: an opposing die can be turned, to either discard side
  p1: {hand: [It = 08025]}
  p2: {play: [B = character die 1RD 2RD 1Dc 2Dc1 1R -], pool: [B 2RD, 1R]}
  steps:
    - p1: play It
    - offers: [side 1Dc, side 2Dc1]
    - p1: side 2Dc1
  expect: {p2: {pool: [B 2Dc1, 1R]}}
