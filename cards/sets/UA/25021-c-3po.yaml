- name: a gift of a shield turns his die
  luck: [1R]
  p1: {play: [C-3PO, R2-D2 = support]}
  steps:
    - p1: [activate C-3PO, yes, side 1Sh]
  expect: {Pawn2: shields 1, p1: {pool: [C-3PO 1Sh]}}

- name: alone he cannot
  p1: {play: [C-3PO]}
  steps:
    - p1: activate C-3PO
  expect: {next: p2}
