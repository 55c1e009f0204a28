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

- name: a shield that cannot be given turns nothing
  p1: {play: [It = 25021, R2 = 11056]}
  p2: {play: [Foe = character (shields 3)]}
  luck: [It 1R]
  steps:
    - p1: [activate It, "yes"]
  expect: {p1: {pool: [It 1R]}, next: p2}
