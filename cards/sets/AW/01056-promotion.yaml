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

- name: a second copy draws only for itself
  p1: {play: [Cadet = red character, Old = 01056 (on Cadet)], hand: [New = 01056], resources: 1, replaced: true}
  steps:
    - p1: [play New, "yes"]
  expect: {p1: {hand: 1, deck: 9}, next: p2}
