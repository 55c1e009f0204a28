- name: a card is swapped for the top one
  p1: {play: [Marauder = 23068], pool: [Marauder 1R], hand: [Junk = event], deck: [Gem = event]}
  steps:
    - p1: [resolve Marauder 1R, "yes"]
  expect: {p1: {hand: [Gem], deck: [Junk]}}

- name: an empty hand draws nothing
  p1: {play: [Marauder], pool: [Marauder 1R]}
  steps:
    - p1: resolve Marauder 1R
  expect: {p1: {hand: 0}, next: p2}

- name: an opponent who resolves the die triggers nothing
  p1: {play: [Marauder], pool: [Marauder 1R], hand: [Dodge]}
  p2: {hand: ["E = event cost 0; play: resolve one of opponent.pool", Dodge]}
  turn: p2
  steps:
    - p2: play E
  expect: {p2: {resources: 1}, next: p1}
