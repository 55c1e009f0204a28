- name: a downgrade deals one
  p1: {play: [Perilous Escapade, A = yellow character], hand: [U = downgrade cost 0]}
  steps:
    - p1: [play U, yes]
  expect: {Pawn2: damage 1, Perilous Escapade: exhausted}
