- name: a downgrade deals one
  p1: {play: [Perilous Escapade, A = yellow character], hand: [U = downgrade cost 0]}
  steps:
    - p1: [play U, yes]
  expect: {Pawn2: damage 1, Perilous Escapade: exhausted}

- name: without a yellow character the plot is not exhausted
  p1: {play: [A = red character, Perilous Escapade], hand: [Wound = downgrade cost 0]}
  p2: {play: [B = yellow character]}
  steps:
    - p1: play Wound
  expect: {Perilous Escapade: ready, B: damage 0}
