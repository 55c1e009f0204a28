- name: removes any damage die and deals its value, its cost unpaid
  p1: {play: [Ace = yellow character], hand: [Reversal], resources: 3, pool: [1MD]}
  p2: {pool: [3RD1, +2MD, 2ID, 2R]}
  steps:
    - p1: play Reversal
    - offers: [pick 1MD, pick 3RD1, pick +2MD, pick 2ID]
    - p1: pick 3RD1
    - offers: [pick Ace, pick Pawn2]
    - p1: pick Pawn2
  expect:
    Pawn2: damage 3
    p2: {pool: [+2MD, 2ID, 2R]}

- name: nothing without a yellow character
  p1: {hand: [Reversal], resources: 3}
  p2: {pool: [2RD]}
  steps:
    - p1: play Reversal
  expect:
    p2: {pool: [2RD]}
    Pawn2: damage 0
