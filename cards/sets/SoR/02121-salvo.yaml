- name: one payment hits each opposing character
  source: its clarification
  p1: {hand: [Salvo], resources: 3, pool: [3RD1, +1RD, 2MD]}
  p2: {play: [A = character, B = character (shields 1)]}
  steps:
    - p1: play Salvo
  expect:
    A: damage 3
    B: damage 2
    Pawn1: damage 0
    p1: {resources: 0, pool: [+1RD, 2MD]}

- name: only one opponent is hit
  p3: {}
  p1: {hand: [Salvo], resources: 2, pool: [2RD]}
  steps:
    - p1: [play Salvo, pick p3]
  expect:
    Pawn3: damage 2
    Pawn2: damage 0
