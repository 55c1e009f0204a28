- name: a second charm plays the top card of their deck
  p1: {play: [Leia Organa]}
  p2: {play: [Foe = red character (charm 1)], deck: [Hut = support cost 2, 3x Filler]}
  steps:
    - p1: [activate Leia Organa, "yes", pick Foe]
    - p2: pass
    - p1: [use Leia Organa, "yes"]
  expect: {Hut: in play controller p1, Foe: charm 0}

- name: declined, it mills for its cost
  p1: {play: [Leia Organa]}
  p2: {play: [Foe = red character (charm 2)], deck: [Hut = support cost 2, 3x Filler]}
  steps:
    - p1: [use Leia Organa, "no"]
  expect: {p2: {discard: 3, deck: 1}}

- name: a card that cannot be played is discarded, and mills your own deck for your own character
  p1: {play: [Leia = 21060 (charm 2)], deck: ["X = event cost 2; needs spot blue character", 3x Filler]}
  steps:
    - p1: use Leia
  expect: {Leia: charm 0, p1: {deck: 1, discard: 3}, p2: {deck: 10}}
