- name: he picks the first discard, and the second is random
  p1: {play: [Crosshair = 23014 (elite)], pool: [Crosshair 1Dc, Crosshair 2Dci1]}
  p2: {hand: [Gem = event, Junk = event, Trash = event, Rest = event]}
  steps:
    - p1: [resolve Crosshair 2Dci1, "yes", pick Gem, pick Junk]
    - expect: {p2: {hand: [Trash, Rest]}}
    - p1: resolve Crosshair 1Dc
  expect: {p2: {hand: 1}, next: p2}

- name: he may leave it to chance
  p1: {play: [Crosshair = 23014], pool: [Crosshair 1Dc]}
  p2: {hand: [Gem = event, Junk = event]}
  luck: [Junk]
  steps:
    - p1: [resolve Crosshair 1Dc, "no"]
  expect: {p2: {hand: [Gem]}}
