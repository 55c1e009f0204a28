- name: a card is swapped for the top one
  p1: {play: [Marauder = 23068], pool: [Marauder 1R], hand: [Junk = event], deck: [Gem = event]}
  steps:
    - p1: [resolve Marauder 1R, "yes"]
  expect: {p1: {hand: [Gem], deck: [Junk]}}
