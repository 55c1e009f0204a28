- name: the card's cost is dealt
  luck: [A]
  p1: {hand: [Ruse = 11012], resources: 1}
  p2: {hand: [A = support cost 3, B = event cost 1]}
  steps:
    - p1: play Ruse
  expect: {Pawn2: damage 3, p1: {sees: [A]}}

- name: the printed cost is dealt, to the opponent who has a hand
  p1: {hand: [Ruse = 11012], resources: 1}
  p2: {}
  p3: {hand: [Spark = 11084], defeated: [Gone = character]}
  steps:
    - p1: play Ruse
  expect: {Pawn2: damage 0, Pawn3: damage 3}
