- name: the wounded take one past shields, and each fallen character costs a card
  p1: {hand: [Cruelty = 08038], resources: 1}
  p2: {play: [A = character (damage 1 shields 1), B = character (damage 9), C = character], defeated: [D = character], hand: [3x Filler]}
  steps:
    - p1: play Cruelty
  expect: {A: damage 2 shields 1, B: defeated, C: damage 0, p2: {hand: 1}}

- name: with no one wounded nothing is discarded
  p1: {hand: [Cruelty = 08038], resources: 1}
  p2: {play: [C = character], defeated: [D = character], hand: [3x Filler]}
  steps:
    - p1: play Cruelty
  expect: {p2: {hand: 3}}

- name: a character that it defeats costs a card too
  p1: {hand: [Act Of Cruelty], resources: 1}
  p2: {play: [A = character (damage 9), B = character], hand: [3x Filler]}
  steps:
    - p1: play Act Of Cruelty
  expect: {A: defeated, B: damage 0, p2: {hand: 2}}

- name: an opponent with no damaged character is no way out
  p1: {hand: [It = 08038], resources: 1}
  p2: {}
  p3: {play: [F = character (damage 1)]}
  steps:
    - p1: play It
  expect: {F: damage 2}
