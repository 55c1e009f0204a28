- name: its focus turns the host's side's dice, not yours
  p1: {play: [Weak Mind (on Foe)], pool: [Weak Mind 1F, 2R]}
  p2: {play: [Foe = character], pool: [3RD]}
  steps:
    - p1: resolve Weak Mind 1F
    - offers: [pick 3RD, done]
    - p1: [pick 3RD, side 1R]
  expect:
    p2: {pool: [1R]}

- name: it needs a blue character
  p1: {hand: [Weak Mind], resources: 0}
  steps:
    - lacks: [play Weak Mind]

- name: another side that is resolved as focus turns your own dice
  p1: {play: [Weak Mind (on Foe), "02030"], pool: [Weak Mind 1Sh, C-3PO 1R, 2R]}
  p2: {play: [Foe = character], pool: [3RD]}
  steps:
    - p1: [use C-3PO, pick Weak Mind 1Sh, name focus]
    - offers: [pick 2R, done]

- name: a third player's dice are out of its reach
  p1: {play: [Weak Mind (on Foe)], pool: [Weak Mind 1F, 2R]}
  p2: {pool: [2MD]}
  p3: {play: [Foe = character], pool: [3RD]}
  steps:
    - p1: resolve Weak Mind 1F
    - offers: [pick 3RD, done]
