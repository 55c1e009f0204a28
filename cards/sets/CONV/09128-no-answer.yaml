- name: the last card takes three more with it
  p1: {hand: [No Answer], resources: 1}
  p2: {hand: [Filler]}
  steps:
    - p1: play No Answer
  expect: {p2: {hand: 0, deck: 7}}

- name: a card left protects the deck
  p1: {hand: [No Answer], resources: 1}
  p2: {hand: [2x Filler]}
  steps:
    - p1: play No Answer
  expect: {p2: {hand: 1, deck: 10}}

- name: an empty hand does too
  source: Rules Reference, clarification of No Answer
  p1: {hand: [No Answer], resources: 1}
  steps:
    - p1: play No Answer
  expect: {p2: {deck: 10}}

- name: the deck that is milled is the same opponent's, however short
  p1: {hand: [No Answer], resources: 1}
  p2: {hand: [Dodge]}
  p3: {hand: [Take Cover], deck: [2x Dodge]}
  steps:
    - p1: [play No Answer, pick p3]
  expect: {p2: {deck: 10, hand: 1}, p3: {deck: 0, discard: 3}}

- name: an opponent with no hand is no way out
  p1: {hand: [No Answer], resources: 1}
  p2: {}
  p3: {hand: [Dodge]}
  steps:
    - p1: play No Answer
  expect: {p3: {deck: 7}}
