- name: you suffer the support's cost
  p1: {play: [A = yellow character], hand: [Measures = 11043]}
  p2: {play: [Foe = character, Ship = support cost 3]}
  steps:
    - p1: play Measures
  expect: {Ship: in discard, A: damage 3}

- name: it takes a yellow character
  p1: {hand: [Measures = 11043]}
  p2: {play: [Foe = character, Ship = support cost 3]}
  steps:
    - p1: play Measures
  expect: {Ship: in play}

- name: with no support in play you take no damage
  p1: {play: [A = yellow character, U = upgrade cost 3 (on A)], hand: [It = 11043]}
  steps:
    - p1: play It
  expect: {A: damage 0, U: in play}
