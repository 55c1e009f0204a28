- name: half of any die of yours, rounded up, is dealt
  p1: {battlefield: Launch Deck, pool: [3Sh]}
  p2: {pool: [2MD]}
  steps:
    - p1: [claim, ability Launch Deck]
  expect:
    Pawn2: damage 2
    p1: {pool: []}
