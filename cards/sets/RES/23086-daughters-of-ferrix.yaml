- name: a discard becomes ranged damage
  p1: {play: [Daughters = 23086], pool: [2Dc, 1R]}
  steps:
    - p1: [use Daughters, option 1, pick Pawn2]
  expect: {Pawn2: damage 2, Daughters: exhausted}

- name: a partisan is shielded
  p1: {play: [Daughters = 23086, A = character partisan]}
  steps:
    - p1: [use Daughters, option 2]
  expect: {A: shields 1}

- name: a blank mills a deck
  p1: {play: [Daughters = 23086], pool: ["-", 1R]}
  steps:
    - p1: [use Daughters, option 3, pick p2]
  expect: {p2: {deck: 9}, p1: {pool: [1R]}}

- name: an empty deck cannot be the one milled
  p1: {play: [It = 23086], pool: ["-"], deck: []}
  steps:
    - p1: [use It, option 3]
  expect: {p2: {deck: 9}}

- name: the shield can go to an opposing partisan, but not to a support
  p1: {play: [It = 23086, Cell = support partisan]}
  p2: {play: [B = character partisan]}
  steps:
    - p1: [use It, option 2]
  expect: {B: shields 1, Cell: shields 0, next: p2}
