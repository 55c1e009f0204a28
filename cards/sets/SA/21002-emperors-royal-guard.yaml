- name: the first indirect damage lets a card remove a harmless die
  p1: {play: [Emperor's Royal Guard], hand: [Junk = event, Gem = event]}
  p2: {pool: [1MD, 1ID, 2ID, 1R]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Emperor's Royal Guard]
    - p1: pass
    - p2: resolve 1ID
    - p1: ["yes", pick Junk]
    - p2: resolve 2ID
  expect: {p2: {pool: []}, p1: {hand: [Gem]}, next: p1}
