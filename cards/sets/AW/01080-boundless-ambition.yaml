- name: it fills the hand
  p1: {hand: [Boundless Ambition, 2x Filler], resources: 1}
  steps:
    - p1: play Boundless Ambition
  expect:
    p1: {hand: 5, deck: 7}

- name: an overfull hand is left alone
  p1: {hand: [Boundless Ambition, 6x Filler], resources: 1}
  steps:
    - p1: play Boundless Ambition
  expect:
    p1: {hand: 6, deck: 10}

- name: it follows a changed hand size
  p1: {play: ["A = character; ongoing: you get +2 hand-size"], hand: [Boundless Ambition, Dodge], resources: 1}
  steps:
    - p1: play Boundless Ambition
  expect: {p1: {hand: 7, deck: 4}}
