- name: one character of each colour takes one, yours if need be
  p1: {play: [A = blue character, B = red character], hand: [Faltering Allegiances]}
  p2: {play: [C = blue character, D = yellow character, E = character]}
  steps:
    - p1: play Faltering Allegiances
    - offers: [pick A, pick C]
    - p1: pick C
  expect: {A: damage 0, B: damage 1, C: damage 1, D: damage 1, E: damage 0}
