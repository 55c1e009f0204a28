- name: two cards are drawn and two put back
  p1: {play: [A = character (exhausted)], hand: [It = 12027], resources: 0}
  p2: {hand: [X = event], deck: [Y = event, Z = event]}
  steps:
    - p1: [play It, pick X, pick Y, pick X]
  expect: {p2: {hand: [Z], deck: [Y, X]}}

- name: a short deck ends it
  p1: {play: [A = character (exhausted)], hand: [It = 12027], resources: 0}
  p2: {deck: [Y = event]}
  steps:
    - p1: [play It]
  expect: {p2: {hand: [Y]}, next: p2}

- name: it needs an exhausted character
  p1: {hand: [It = 12027], resources: 0}
  steps:
    - p1: [play It]
  expect: {p2: {hand: 0}}

- name: cards held before may go back, in the chosen order
  p1: {play: [A = character (exhausted)], hand: [It = 12027]}
  p2: {hand: [X = event, Y = event], deck: [D = event, E = event, F = event]}
  steps:
    - p1: [play It, pick X, pick Y, pick Y]
  expect: {p2: {hand: [D, E], deck: 3}, X: in deck, Y: in deck}
