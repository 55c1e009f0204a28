- name: the cost of the top card is dealt
  p1: {deck: [A = event cost 4], hand: [Explosive Tactics], resources: 2}
  steps:
    - p1: play Explosive Tactics
    - offers: [pick p1, pick p2]
    - p1: pick p1
  expect:
    A: in discard
    Pawn2: damage 4
