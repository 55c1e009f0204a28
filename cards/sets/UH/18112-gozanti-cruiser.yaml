- name: a shield die costs the opponent a card
  p1: {play: [Major = red character, Gozanti Cruiser], pool: [1Sh, 1R]}
  p2: {hand: [Junk = event]}
  steps:
    - p1: use Gozanti Cruiser
  expect: {p1: {pool: [1R]}, p2: {discard: [Junk]}}
