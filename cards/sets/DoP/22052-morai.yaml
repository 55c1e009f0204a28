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

- name: an opposing blue character does not call it
  p1: {play: [Pawn1 = character, Morai], pool: [2RD]}
  p2: {play: [A = blue character]}
  steps:
    - p1: [resolve 2RD, pick A]
  expect: {Morai: ready, next: p2}

- name: damage to two blue characters at once
  turn: p2
  p1: {play: [A = blue character, B = blue character, Morai]}
  p2: {pool: [2ID]}
  luck: [Morai 2Sh]
  steps:
    - p2: resolve 2ID
    - p1: [1 to A, yes, yes, pick B, no]
  expect: {A: damage 1, B: damage 0 shields 1}
