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
