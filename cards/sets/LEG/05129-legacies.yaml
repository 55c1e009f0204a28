- name: a modifier resolves alone
  p1: {play: [A = blue character], pool: [+2R, 1Sh], hand: [Legacies]}
  steps:
    - p1: play Legacies
  expect:
    p1: {resources: 2, pool: [1Sh]}

- name: nothing without a blue character
  p1: {pool: [+2R], hand: [Legacies]}
  steps:
    - p1: play Legacies
  expect:
    p1: {resources: 0}
