- name: a shield die costs the opponent a card
  p1: {play: [Major = red character, Gozanti Cruiser], pool: [1Sh, 1R]}
  p2: {hand: [Junk = event]}
  steps:
    - p1: use Gozanti Cruiser
  expect: {p1: {pool: [1R]}, p2: {discard: [Junk]}}

- name: a shield modifier pays, and among three players an empty hand is passed over
  p1: {play: [Pawn1 = character, Gozanti Cruiser], pool: [+1Sh, 1R]}
  p2: {hand: []}
  p3: {hand: [Dodge]}
  steps:
    - p1: use Gozanti Cruiser
  expect: {p1: {pool: [1R]}, p3: {discard: [Dodge]}}
