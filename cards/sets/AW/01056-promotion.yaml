- name: only a red character can take it
  p1: {play: [A = red character, B = blue character, C = red character], hand: [Promotion], resources: 1}
  steps:
    - p1: play Promotion
    - offers: [pick A, pick C]

- name: it cannot be played without a red character of your own
  p1: {hand: [Promotion], resources: 1}
  p2: {play: [Foe = red character]}
  steps:
    - lacks: [play Promotion]

- name: playing it draws a card
  p1: {play: [A = red character], hand: [Promotion], resources: 1}
  steps:
    - p1: [play Promotion, yes]
  expect:
    p1: {hand: 1}

- name: the draw is optional
  p1: {play: [A = red character], hand: [Promotion], resources: 1}
  steps:
    - p1: [play Promotion, no]
  expect:
    p1: {hand: 0}
