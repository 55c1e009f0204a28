- name: its shields arrive ahead of the damage
  turn: p2
  luck: [2Sh]
  p1: {play: [Morai, Monk = blue character]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick Monk]
    - p1: [yes, yes, pick Monk, yes, pick Pawn2]
  expect:
    Monk: damage 1 shields 0
    Pawn2: charm 1

- name: it ignores other colours
  turn: p2
  p1: {play: [Morai, Ace = red character]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick Ace]
  expect:
    Morai: ready
    next: p1

- name: already exhausted, it resolves nothing
  turn: p2
  p1: {play: [Morai (exhausted), Monk = blue character], pool: [Morai 2Sh]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick Monk]
  expect:
    Monk: damage 3
