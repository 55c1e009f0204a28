- name: a removal brings a card, healing and a resource
  p1: {play: [A = character (damage 2)], hand: [Shout = 23076], resources: 2}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Shout, "yes", pick A, pick A]
  expect: {A: damage 1 resources 1, p1: {hand: 1}, p2: {pool: []}}

- name: an empty deck does not stop the rest
  p1: {play: [A = character (damage 2)], hand: [Shout = 23076], resources: 2, deck: []}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Shout, "yes", pick A, pick A]
  expect: {A: damage 1 resources 1}

- name: with no die there is nothing
  p1: {hand: [Shout = 23076], resources: 2}
  steps:
    - p1: play Shout
  expect: {p1: {hand: 0}, next: p2}

- name: the resource can go on an opposing card or the battlefield
  p1: {hand: [Nobody's Listening!], resources: 2, battlefield: Field = battlefield}
  p2: {play: [Hut = support], pool: [2RD]}
  steps:
    - p1: [play Nobody's Listening!, "yes", pick Pawn1]
    - has: [pick Hut, pick Field]
