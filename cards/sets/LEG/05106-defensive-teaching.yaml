- name: a blue character holds four shields
  p1: {play: [A = blue character (shields 3), Defensive Teaching], pool: [2Sh]}
  steps:
    - p1: [resolve 2Sh, pick A]
  expect:
    A: shields 4

- name: another colour holds three
  p1: {play: [A = red character (shields 3), Defensive Teaching], pool: [2Sh]}
  steps:
    - p1: [resolve 2Sh, pick A]
  expect:
    A: shields 3

- name: two copies allow five shields, and none to an opponent
  p1: {play: [A = blue character (shields 3), 2x 05106], pool: [3Sh, 1Sh]}
  p2: {play: [F = blue character (shields 3)]}
  steps:
    - p1: [resolve 3Sh, pick A, resolve 1Sh, pick F]
  expect:
    A: shields 5
    F: shields 3

- name: the extra shield goes when the support does
  p1: {hand: ["Zap = event cost 0; play: discard supports"]}
  p2: {play: [F = blue character (shields 4), 05106]}
  steps:
    - p1: play Zap
  expect:
    F: shields 3
