- name: the opponent turns one die and you another
  p1: {pool: [2R], hand: [Reposition], resources: 9}
  p2: {pool: [3RD]}
  steps:
    - p1: play Reposition
    - p2: [pick 2R, side -]
    - p1: side 1Sh
  expect:
    p1: {pool: ["-"]}
    p2: {pool: [1Sh]}
