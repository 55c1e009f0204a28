- name: trades a card for a resource
  p1: {play: [Ace = yellow character], hand: [Smuggling, Filler]}
  steps:
    - p1: play Smuggling
  expect:
    p1: {resources: 1, hand: []}

- name: the opponent's yellow character does not count
  p1: {hand: [Smuggling, Filler]}
  p2: {play: [Foe = yellow character]}
  steps:
    - p1: play Smuggling
  expect:
    p1: {resources: 0, hand: [Filler]}

- name: no card, no resource
  p1: {play: [Ace = yellow character], hand: [Smuggling]}
  steps:
    - p1: play Smuggling
  expect:
    p1: {resources: 0}

- name: with nothing to spot, no card is discarded
  p1: {play: [A = red character, S = yellow support], hand: [It = 01134, X = event]}
  steps:
    - p1: play It
  expect: {p1: {resources: 0, hand: [X]}}
