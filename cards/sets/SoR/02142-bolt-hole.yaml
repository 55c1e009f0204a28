- name: the die's character is shielded
  p1: {hand: [It = 02142], resources: 0, play: [A = yellow character die 1MD 2RD 3ID 1Sh 1R -, B = red character die 1MD 2RD 3ID 1Sh 1R -], pool: [A 1R, B 1R, yellow support 1MD]}
  steps:
    - p1: play It
  expect:
    A: shields 2
    B: shields 0
    p1: {pool: 2}

- name: upgrade dice, other colours and opposing dice do not serve
  p1: {hand: [It = 02142], play: [A = yellow character die 1MD 2RD 2ID 1Sh 1R -, B = red character die 1MD 2RD 2ID 1Sh 1R -, U = yellow upgrade die 1MD 2RD 2ID 1Sh 1R - (on A)], pool: [B 1R, U 1R]}
  p2: {play: [C = yellow character die 1MD 2RD 2ID 1Sh 1R -], pool: [C 1R]}
  steps:
    - p1: play It
  expect: {A: shields 0, B: shields 0, C: shields 0, p1: {pool: 2}, p2: {pool: 1}}
