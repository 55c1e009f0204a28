- name: the die's character is shielded
  p1: {hand: [It = 02142], resources: 0, play: [A = yellow character die 1MD 2RD 3ID 1Sh 1R -, B = red character die 1MD 2RD 3ID 1Sh 1R -], pool: [A 1R, B 1R, yellow support 1MD]}
  steps:
    - p1: play It
  expect:
    A: shields 2
    B: shields 0
    p1: {pool: 2}
