- name: odd costs among the top three count
  p1: {hand: [Emergence = 24006], resources: 1, deck: [A = event cost 1, B = event, C = event cost 3, D = event cost 1]}
  steps:
    - p1: play Emergence
  expect: {Pawn2: damage 2, p1: {deck: [A, B, C, D]}}

- name: a deck of two still deals damage, and both players see the cards
  p1: {hand: [Emergence = 24006], resources: 1, deck: [A = event cost 1, B = support cost 5]}
  steps:
    - p1: play Emergence
  expect:
    Pawn2: damage 2
    p1: {deck: [A, B]}
    p2: {sees: [A, B]}
