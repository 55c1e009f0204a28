- name: a rest brings a resource and a card
  p1: {hand: [Respite]}
  steps:
    - p1: play Respite
  expect:
    Pawn1: exhausted
    p1: {resources: 1, hand: 1}

- name: nothing without a ready character
  p1: {play: [A = character (exhausted)], hand: [Respite]}
  steps:
    - p1: play Respite
  expect:
    p1: {resources: 0, hand: 0}
