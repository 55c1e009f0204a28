- name: one for each of your exhausted characters
  p1: {play: [A = character (exhausted), B = character (exhausted), C = character, D = support (exhausted)], hand: [Strength in Numbers], resources: 2}
  p2: {play: [Foe = character (exhausted)]}
  steps:
    - p1: play Strength in Numbers
  expect:
    Foe: damage 2

- name: exhausted supports and defeated characters do not count
  p1: {play: [A = character (exhausted), B = character, S = support (exhausted)], defeated: [C = character], hand: [It = 05141], resources: 2}
  p2: {play: [D = character (exhausted)]}
  steps:
    - p1: play It
  expect: {D: damage 1}
