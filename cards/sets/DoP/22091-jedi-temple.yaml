- name: the card's cost is the number of dice rerolled
  luck: [1Sh, 1Sh]
  p1: {battlefield: Jedi Temple, hand: [Tank = support cost 2], resources: 2, pool: [2R]}
  p2: {pool: [2RD, 3MD]}
  steps:
    - p1: [use Jedi Temple, pick 2RD, pick Pawn1]
  expect:
    Tank: in play
    Pawn1: shields 1
    p2: {pool: [1Sh, 1Sh]}

- name: the shield needs no card
  p1: {battlefield: Jedi Temple}
  steps:
    - p1: [use Jedi Temple, pick Pawn1]
  expect:
    Pawn1: shields 1
