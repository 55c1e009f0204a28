- name: a droid copies the new side
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, B = character droid die 1RD 2RD 3MD 1Sh 1R -], hand: [Beeps = 11080], resources: 1, pool: [A 1R, B 1Sh]}
  steps:
    - p1: [play Beeps, side 2RD, "yes"]
  expect: {p1: {pool: [A 2RD, B 2RD]}}

- name: a droid's modifier side matches too
  p1: {play: [A = character die 1MD 2RD 1Sh 1R - -, D = support droid die +2RD 1RD 1Sh 1R - -], pool: [A 1MD, D 1Sh], hand: [It = 11080], resources: 1}
  steps:
    - p1: [play It, side 2RD, yes]
  expect: {p1: {pool: [A 2RD, D +2RD]}}
