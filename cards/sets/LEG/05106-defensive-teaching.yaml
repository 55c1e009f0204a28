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
