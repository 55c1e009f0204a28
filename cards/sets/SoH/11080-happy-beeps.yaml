- name: a droid copies the new side
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, B = character droid die 1RD 2RD 3MD 1Sh 1R -], hand: [Beeps = 11080], resources: 1, pool: [A 1R, B 1Sh]}
  steps:
    - p1: [play Beeps, side 2RD, "yes"]
  expect: {p1: {pool: [A 2RD, B 2RD]}}
