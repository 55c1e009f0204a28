- name: a roll without damage discards a card
  luck: [2Sh]
  p1: {play: [Chimaera]}
  p2: {hand: [Filler]}
  steps:
    - p1: activate Chimaera
  expect: {p2: {hand: 0}}

- name: a roll of damage does not
  luck: [3RD]
  p1: {play: [Chimaera]}
  p2: {hand: [Filler]}
  steps:
    - p1: activate Chimaera
  expect: {p2: {hand: 1}}

- name: your top card may be played at its cost
  p1: {play: [Chimaera], deck: [A = support cost 1], resources: 1}
  steps:
    - p1: [use Chimaera, yes]
  expect: {A: in play, p1: {resources: 0}}

- name: Thrawn opens the opposing deck
  p1: {play: [Chimaera, Thrawn = character], resources: 1}
  p2: {deck: [A = support cost 1]}
  steps:
    - p1: [use Chimaera, pick p2, yes]
  expect: {A: in play controller p1}

- name: an empty deck cannot be chosen over another
  p1: {play: [Boss = 24019, It = 24024], deck: []}
  p2: {deck: [Top = event cost 9]}
  steps:
    - p1: use It
  expect: {p1: {sees: [Top]}, next: p2}

- name: the activation's roll counts, though the die is rerolled before the ability resolves
  luck: [2Sh, 3RD]
  p1: {play: [Chimaera, "Spin = support; after any card capital-ship is activated: reroll that.pool"]}
  p2: {hand: [Filler]}
  steps:
    - p1: [activate Chimaera, ability Spin]
  expect: {p2: {hand: 0}, p1: {pool: [Chimaera 3RD]}, next: p2}

- name: an opponent's event that it plays ends in its owner's pile
  p1: {play: [Thrawn = 03004, Ship = 24024], resources: 1}
  p2: {deck: ["Loot = event cost 1; play: gain 3 resources", Filler]}
  steps:
    - p1: [use Ship, pick p2, "yes"]
  expect: {p1: {resources: 3}, p2: {discard: [Loot]}}
