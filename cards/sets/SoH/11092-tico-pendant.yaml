- name: takes one damage over
  p1: {play: [A = character, It = 11092 (on A)]}
  p2: {play: [B = character (damage 3)]}
  steps:
    - p1: [use It]
  expect:
    A: damage 1
    B: damage 2
    It: exhausted

- name: takes two from the wearer of its twin
  p1: {play: [A = character, It = 11092 (on A), X = character (damage 3), Twin = 11092 (on X)]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It, number 2]
  expect:
    A: damage 2
    X: damage 1

- name: no more damage moves than the wearer has health left
  p1: {play: [A = character (damage 9), B = character (damage 4), It = 11092 (on A), Twin = 11092 (exhausted on B)]}
  steps:
    - p1: [use It, number 2]
  expect: {A: defeated, B: damage 3}
