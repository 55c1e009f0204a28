- name: two copies add two
  p1: {play: [A = red character die 1RD 2MD 1F 1Sh 1R -, V = support die 1RD 2MD 1F 1Sh 1R - (dice 2), W = support die 1RD 2MD 1F 1Sh 1R -], pool: [V 1R, V -, W -, A 1R], hand: [Attack Formation], resources: 1}
  steps:
    - p1: [play Attack Formation]
  expect: {p1: {resources: 3}}
