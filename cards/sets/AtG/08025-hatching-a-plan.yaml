- name: a die turns to its discard side
  p1: {play: [A = character die 1RD 2RD 1R 1Sh 1Dc -], pool: [A -, 1R], hand: [Hatching A Plan], resources: 9}
  steps:
    - p1: play Hatching A Plan
  expect:
    p1: {pool: [A 1Dc, 1R]}
