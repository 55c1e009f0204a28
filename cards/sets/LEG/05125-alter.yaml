- name: a die of each side is turned
  p1: {pool: [A = 2F], hand: [Alter], resources: 2}
  p2: {pool: [B = 3MD, C = 2R]}
  steps:
    - p1: [play Alter, pick A 2F, pick B 3MD, side 1RD, side 1Sh]
  expect:
    p1: {pool: [A 1RD]}
    p2: {pool: [B 1Sh, C 2R]}
