- name: each player mills a card for each of their blanks
  p1: {pool: ["-", 1R], hand: [Made to Suffer], resources: 9}
  p2: {pool: ["-", "-"]}
  steps:
    - p1: play Made to Suffer
  expect:
    p1: {deck: 9}
    p2: {deck: 8}
