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

- name: the resource comes though the deck is empty, and no die is rolled
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -], hand: [It = 05131], deck: []}
  steps:
    - p1: play It
  expect: {A: exhausted, p1: {resources: 1, pool: 0}}
