- name: the new value is dealt
  luck: [A 1Sh]
  p1: {pool: [A = 3R], hand: [Fierce Resolve], resources: 2}
  steps:
    - p1: [play Fierce Resolve, pick Pawn2]
  expect: {Pawn2: damage 1}
