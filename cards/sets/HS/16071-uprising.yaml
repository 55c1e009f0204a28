- name: a readied foe costs them a support
  p1: {hand: [Uprising], resources: 1}
  p2: {play: [Foe = character (exhausted), A = support cost 3, B = support cost 4]}
  steps:
    - p1: play Uprising
  expect: {Foe: ready, A: in discard}

- name: nobody to ready means no discard
  p1: {hand: [Uprising], resources: 1}
  p2: {play: [A = support cost 3]}
  steps:
    - p1: play Uprising
  expect: {A: in play}

- name: with no other cheap support, your own must go
  p1: {play: [Mine = support cost 3], hand: [16071], resources: 1}
  p2: {play: [Foe = character (exhausted), Big = support cost 4]}
  steps:
    - p1: play Uprising
  expect: {Foe: ready, Mine: in discard, Big: in play}

- name: a cost of X counts at its value
  p1: {hand: [16071], resources: 1}
  p2: {play: [Foe = character (exhausted), 4x 16023]}
  steps:
    - p1: play Uprising
  expect: {Foe: ready, p2: {discard: []}}
