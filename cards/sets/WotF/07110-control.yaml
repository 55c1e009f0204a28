- name: you turn every die
  p1: {pool: [2R], hand: [Control], resources: 9}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Control, side 1MD, side -]
  expect:
    p1: {pool: [1MD]}
    p2: {pool: ["-"]}
