- name: a character die turns as many dice as its value
  p1: {hand: [As You Command], pool: [character 2Sh, A = upgrade 1R, B = upgrade 1R, C = upgrade 1MD]}
  steps:
    - p1: [play As You Command, pick A 1R, side 1RD, pick B 1R, side 1RD]
  expect:
    p1: {pool: [A 1RD, B 1RD, C 1MD]}
    next: p2

- name: the die's cost is still due, and a modifier cannot be chosen
  p1: {play: [A = character die 2RD1 +2MD 3ID 1Sh 1R -, B = character die 2RD1 +2MD 3ID 1Sh 1R -], hand: [It = 03070], pool: [A 2RD1, B +2MD, 2R]}
  steps:
    - p1: play It
  expect: {p1: {pool: [A 2RD1, B +2MD, 2R]}, next: p2}

- name: with the reprint a die's cost is still paid
  p1: {hand: [It = 20313], resources: 1, pool: [red character 1MD1, X = 1R]}
  steps:
    - p1: [play It, pick X 1R, side 1Sh]
  expect: {p1: {resources: 0, pool: [X 1Sh]}}
