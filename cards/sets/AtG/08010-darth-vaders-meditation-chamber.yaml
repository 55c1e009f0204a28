- name: it heals, recycles a card and draws for Vader
  p1: {play: [Darth Vader's Meditation Chamber, Darth Vader = blue character (damage 2), Rex = red character (damage 1)], discard: [Old = event], deck: [Top = event]}
  steps:
    - p1: use Darth Vader's Meditation Chamber
  expect: {Darth Vader: damage 1, p1: {hand: [Top], deck: [Old]}, Darth Vader's Meditation Chamber: exhausted}

- name: there is no draw without Vader
  p1: {play: [Darth Vader's Meditation Chamber, Monk = blue character (damage 2)], discard: [Old = event]}
  steps:
    - p1: use Darth Vader's Meditation Chamber
  expect: {Monk: damage 1, p1: {hand: 0, deck: 11}}

- name: there is no draw without a card to recycle
  source: Rules Reference, clarification of Darth Vader's Meditation Chamber
  p1: {play: [Darth Vader's Meditation Chamber, Darth Vader = blue character (damage 2)]}
  steps:
    - p1: use Darth Vader's Meditation Chamber
  expect: {Darth Vader: damage 1, p1: {hand: 0}}

- name: there is no draw without healing
  source: Rules Reference, clarification of Darth Vader's Meditation Chamber
  p1: {play: [Darth Vader's Meditation Chamber, Darth Vader = blue character], discard: [Old = event]}
  steps:
    - p1: use Darth Vader's Meditation Chamber
  expect: {p1: {hand: 0, deck: 11}}

- name: an opponent's character need not be healed
  p1: {play: [Darth Vader's Meditation Chamber, Darth Vader = blue character], discard: [Old = event]}
  p2: {play: [Monk = blue character (damage 2)]}
  steps:
    - p1: use Darth Vader's Meditation Chamber
    - offers: [pick Darth Vader, pick Monk]
    - p1: pick Darth Vader
  expect: {Monk: damage 2, p1: {hand: 0, deck: 11}}

- name: an opponent's Vader is healed but not spotted
  p1: {play: [It = 08010], discard: [A = event]}
  p2: {play: [Vader = 01010 (damage 2)]}
  steps:
    - p1: use It
  expect: {Vader: damage 1, p1: {hand: 0, discard: 0, deck: 11}}
