- name: half the removed value, rounded up, is dealt
  p1: {hand: [Crush the Rebellion], resources: 2}
  p2: {pool: [3MD, 2R]}
  steps:
    - p1: play Crush the Rebellion
  expect:
    Pawn2: damage 2
    p2: {pool: [2R]}
