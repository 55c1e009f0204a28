- name: the cost of the top card is dealt
  p1: {deck: [A = event cost 4], hand: [Explosive Tactics], resources: 2}
  steps:
    - p1: play Explosive Tactics
    - offers: [pick p1, pick p2]
    - p1: pick p1
  expect:
    A: in discard
    Pawn2: damage 4

- name: one opponent's deck can hurt another
  p1: {hand: [Explosive Tactics], resources: 2}
  p2: {deck: [Tank = support cost 4]}
  p3: {play: [Foe = character]}
  steps:
    - p1: [play Explosive Tactics, pick p2, pick p3]
  expect: {Tank: in discard, Foe: damage 4, Pawn2: damage 0}

- name: an empty deck cannot be chosen while another has cards
  p1: {deck: [A = event cost 4], hand: [Explosive Tactics], resources: 2}
  p2: {deck: []}
  steps:
    - p1: play Explosive Tactics
  expect: {A: in discard, Pawn2: damage 4}
