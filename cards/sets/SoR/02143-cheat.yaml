- name: a card in hand and one in the discard pile change places
  p1: {resources: 1, hand: [Cheat, E = event], discard: [F = event]}
  steps:
    - p1: play Cheat
  expect: {E: in discard, F: in hand}

- name: with an empty hand nothing is switched
  p1: {resources: 1, hand: [Cheat], discard: [F = event]}
  steps:
    - p1: play Cheat
  expect: {F: in discard}

- name: with an empty discard pile nothing is switched
  p1: {hand: [It = 02143, A = event], resources: 1}
  steps:
    - p1: play It
  expect: {p1: {hand: [A], discard: [It]}}
