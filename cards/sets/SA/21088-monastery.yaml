- name: the top card can be played for its cost
  p1: {battlefield: Monastery, deck: [Tank = support cost 2, Filler], resources: 2}
  steps:
    - p1: [use Monastery, yes]
  expect:
    Tank: in play
    p1: {resources: 0}
    next: p2

- name: declined, it is discarded for a shield
  p1: {battlefield: Monastery, deck: [Tank = support cost 2, Filler], resources: 2}
  steps:
    - p1: [use Monastery, no, pick Pawn1]
  expect:
    Tank: in discard
    Pawn1: shields 1

- name: an empty deck gives no shield
  p1: {battlefield: Monastery, deck: []}
  steps:
    - p1: use Monastery
  expect:
    Pawn1: shields 0
    next: p2

- name: a card too dear is discarded for a shield, which may go to an opponent
  p1: {battlefield: Monastery, deck: [X = support cost 2, Filler], resources: 1}
  steps:
    - p1: [use Monastery, pick Pawn2]
  expect: {X: in discard, Pawn2: shields 1, p1: {resources: 1}}
