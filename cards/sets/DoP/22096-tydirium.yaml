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
