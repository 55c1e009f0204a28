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

- name: modifiers count, and the opponent with cards is the one hit
  p1: {play: [A = red character], hand: [It = 24020], resources: 1, pool: [+1MD, 1RD, +2ID]}
  p2: {}
  p3: {hand: [H = event, I = event, J = event]}
  steps:
    - p1: play It
  expect: {p3: {hand: 0}}
