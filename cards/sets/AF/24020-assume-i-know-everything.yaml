- name: one card for each kind of damage you show
  p1: {play: [Moff = red character], hand: [Assume I Know Everything], resources: 1, pool: [1MD, 2MD, +1RD, 1R]}
  p2: {hand: [4x Filler], pool: [1ID]}
  steps:
    - p1: play Assume I Know Everything
  expect: {p2: {hand: 2}}

- name: nothing without a red character
  p1: {hand: [Assume I Know Everything], resources: 1, pool: [1MD]}
  p2: {hand: [Filler]}
  steps:
    - p1: play Assume I Know Everything
  expect: {p2: {hand: 1}}
