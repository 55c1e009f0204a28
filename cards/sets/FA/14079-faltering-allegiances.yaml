- name: one character of each colour takes one, yours if need be
  p1: {play: [A = blue character, B = red character], hand: [Faltering Allegiances]}
  p2: {play: [C = blue character, D = yellow character, E = character]}
  steps:
    - p1: play Faltering Allegiances
    - offers: [pick A, pick C]
    - p1: pick C
  expect: {A: damage 0, B: damage 1, C: damage 1, D: damage 1, E: damage 0}

- name: a missing colour does not stop the rest
  p1: {hand: [Faltering Allegiances]}
  p2: {play: [Y = yellow character (shields 1), R = red character]}
  steps:
    - p1: play Faltering Allegiances
  expect: {Y: damage 0 shields 0, R: damage 1, Pawn1: damage 0}
