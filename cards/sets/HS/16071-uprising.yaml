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
