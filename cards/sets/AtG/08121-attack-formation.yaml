- name: two copies add two
  p1: {play: [A = red character die 1RD 2MD 1F 1Sh 1R -, V = support die 1RD 2MD 1F 1Sh 1R - (dice 2), W = support die 1RD 2MD 1F 1Sh 1R -], pool: [V 1R, V -, W -, A 1R], hand: [Attack Formation], resources: 1}
  steps:
    - p1: [play Attack Formation]
  expect: {p1: {resources: 3}}

- name: an opponent's copy does not count, and character dice cannot be resolved
  p1: {play: [A = red character die 1RD 2RD 3RD 1Sh 1R -, Mine = 16022], hand: [It = 08121], resources: 1, pool: [A 3RD, Mine 2RD]}
  p2: {play: [Theirs = 16022], pool: [Theirs 1RD]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 3}
