- name: one die of each type is turned
  p1: {pool: [character 2RD, support 2R], hand: [Propel], resources: 9}
  p2: {pool: [upgrade 3RD]}
  steps:
    - p1: [play Propel, side 1MD, side -, side 1Sh]
  expect:
    p1: {pool: [1MD, 1Sh]}
    p2: {pool: ["-"]}
