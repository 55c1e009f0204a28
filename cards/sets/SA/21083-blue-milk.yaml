- name: everyone gains, and it may go back under the deck
  p1: {hand: [Blue Milk], resources: 0, deck: [Filler]}
  steps:
    - p1: [play Blue Milk, option 1]
  expect:
    p1: {resources: 1, deck: [Filler, Blue Milk], discard: []}
    p2: {resources: 1}

- name: or it heals
  p1: {hand: [Blue Milk], resources: 0, play: [Ace = character (damage 2)]}
  steps:
    - p1: [play Blue Milk, option 2, pick Ace]
  expect:
    Ace: damage 1
    p1: {discard: [Blue Milk]}

- name: all three players gain, and an opposing character can be healed
  p1: {hand: [Blue Milk]}
  p2: {play: [B = character (damage 2)]}
  p3: {}
  steps:
    - p1: [play Blue Milk, option 2, pick B]
  expect: {B: damage 1, p1: {resources: 1}, p2: {resources: 1}, p3: {resources: 1}}
