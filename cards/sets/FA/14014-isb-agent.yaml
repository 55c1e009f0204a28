- name: activating detects a card that is not yet detected
  p1: {play: [ISB Agent]}
  p2: {hand: [Known = event (detected), Secret = event]}
  steps:
    - p1: activate ISB Agent
  expect: {Secret: detected, Known: detected}

- name: the agent's player decides on the switch, and the opponent picks the detected card
  p1: {play: [ISB Agent]}
  p2: {hand: [Junk = event, Gem = event (detected), Pearl = event (detected), Other = event], pool: ["-"]}
  turn: p2
  steps:
    - p2: reroll with Junk
    - p1: "yes"
    - offers: [pick Gem, pick Pearl]
    - p2: [pick Gem]
  expect: {p2: {discard: [Gem], hand: [Junk, Pearl, Other]}}

- name: the switch can be declined
  p1: {play: [ISB Agent], pool: [1Dc]}
  p2: {hand: [Junk = event, Gem = event (detected)]}
  luck: [Junk]
  steps:
    - p1: [resolve 1Dc, "no"]
  expect: {p2: {discard: [Junk]}}

- name: a detected card is discarded as it is
  p1: {play: [ISB Agent], pool: [1Dc]}
  p2: {hand: [Pearl = event (detected), Gem = event (detected)]}
  luck: [Gem]
  steps:
    - p1: resolve 1Dc
  expect: {p2: {discard: [Gem]}, next: p2}

- name: a switch does not shrink a discard of the whole hand
  p1: {play: [ISB Agent], pool: [2Dc]}
  p2: {hand: [Junk = event, Gem = event (detected)]}
  steps:
    - p1: [resolve 2Dc, "yes"]
  expect: {p2: {hand: []}, next: p2}

- name: its own player's discards are left alone
  p1: {play: [ISB Agent], hand: [Junk = event, Gem = event (detected)]}
  p2: {pool: [1Dc]}
  turn: p2
  luck: [Junk]
  steps:
    - p2: resolve 1Dc
  expect: {p1: {discard: [Junk]}, next: p1}

- name: a switch for a card that is being discarded anyway still costs two cards
  p1: {play: [ISB Agent], pool: [2Dc]}
  p2: {hand: [Junk = event, Gem = event (detected), Other = event]}
  luck: [Junk, Gem]
  steps:
    - p1: [resolve 2Dc, "yes"]
  expect: {p2: {hand: [Other]}, next: p2}

- name: by the upkeep nothing is detected, so its discards are not switched
  p1: {play: [ISB Agent]}
  p2: {hand: [Junk = event, Gem = event (detected)]}
  steps:
    - p1: pass
    - p2: pass
    - p2: [pick Junk, done]
  expect: {p2: {discard: [Junk]}, round: 2}
