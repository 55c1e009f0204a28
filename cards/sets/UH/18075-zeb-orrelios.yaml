- name: his damage draws a card
  p1: {play: [Zeb Orrelios], pool: [Zeb Orrelios +2RD, 1RD]}
  steps:
    - p1: [resolve 1RD, pick Zeb Orrelios +2RD, pick Pawn2, "yes"]
  expect: {p1: {hand: 1}}

- name: his resource does not
  p1: {play: [Zeb Orrelios], pool: [Zeb Orrelios 1R]}
  steps:
    - p1: resolve Zeb Orrelios 1R
  expect: {p1: {hand: 0}, next: p2}

- name: two of his dice draw two
  p1: {play: ["18075 (elite)"], pool: [1RD, Zeb Orrelios +2RD, Zeb Orrelios +3RD]}
  steps:
    - p1: [resolve 1RD, pick Zeb Orrelios +2RD, pick Zeb Orrelios +3RD, pick Pawn2, ability Zeb Orrelios, yes, yes]
  expect: {Pawn2: damage 6, p1: {hand: 2}}
