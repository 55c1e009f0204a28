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

- name: with a single die only the opponent turns
  p1: {hand: ["07080"], pool: [2RD]}
  steps:
    - p1: play Reposition
    - p2: side 1Sh
  expect:
    p1: {pool: [1Sh]}
    next: p2
