- name: a unique character gains the subtype named
  p1: {play: [Tydirium, Ace = unique character, Grunt = character]}
  steps:
    - p1: [activate Tydirium, name jedi]
  expect:
    Ace: jedi
    Grunt: not jedi

- name: it is gone by the next round
  p1: {play: [Tydirium, Ace = unique character]}
  steps:
    - p1: [activate Tydirium, name jedi]
    - p2: pass
    - p1: pass
  expect:
    Ace: not jedi

- name: an opponent's unique character can be chosen
  p1: {play: [It = 22096]}
  p2: {play: [Foe = unique character sith]}
  steps:
    - p1: [activate It, name droid]
  expect: {Foe: sith droid}
