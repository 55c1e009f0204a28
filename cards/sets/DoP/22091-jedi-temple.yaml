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

- name: a card that costs nothing rerolls nothing
  p1: {battlefield: 22091, hand: [S = support cost 0], pool: [2RD]}
  steps:
    - p1: [use Jedi Temple, pick Pawn1]
  expect: {S: in play, Pawn1: shields 1, p1: {pool: [2RD]}}

- name: a discount does not lessen the rerolls
  p1: {play: [Pawn1 = character, "Sale = support; ongoing: any card gets -1 cost"], battlefield: 22091, hand: [S = support cost 2], pool: [X = 1R, Y = 1R], resources: 1}
  luck: [X 1MD, Y 1RD]
  steps:
    - p1: [use Jedi Temple, pick Pawn1]
  expect: {p1: {resources: 0, pool: [X 1MD, Y 1RD]}}
