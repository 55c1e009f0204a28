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
