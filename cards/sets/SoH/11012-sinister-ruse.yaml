- name: the card's cost is dealt
  luck: [A]
  p1: {hand: [Ruse = 11012], resources: 1}
  p2: {hand: [A = support cost 3, B = event cost 1]}
  steps:
    - p1: play Ruse
  expect: {Pawn2: damage 3, p1: {sees: [A]}}
