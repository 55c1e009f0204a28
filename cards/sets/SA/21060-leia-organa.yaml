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
