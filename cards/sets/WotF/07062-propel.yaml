- name: one die of each type is turned
  p1: {pool: [character 2RD, support 2R], hand: [Propel], resources: 9}
  p2: {pool: [upgrade 3RD]}
  steps:
    - p1: [play Propel, side 1MD, side -, side 1Sh]
  expect:
    p1: {pool: [1MD, 1Sh]}
    p2: {pool: ["-"]}

- name: with no character die the others still turn, and a downgrade's die does not
  p1: {hand: [Propel], resources: 2, pool: [D = downgrade 1RD, U = upgrade 1MD]}
  p2: {pool: [S = support 2RD]}
  steps:
    - p1: [play Propel, side 1R, side 1Sh]
  expect: {p1: {pool: [D 1RD, U 1R]}, p2: {pool: [S 1Sh]}, next: p2}
