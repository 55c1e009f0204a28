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

- name: the characters are hit at once, so a fallen one's Redeploy saves nobody
  p1: {hand: [Salvo], pool: [2RD], resources: 2}
  p2: {play: [A = character (damage 8), B = character (damage 8), C = character, Armor = 12015 (on A)]}
  steps:
    - p1: play Salvo
    - p2: [no, yes]
  expect: {A: defeated, B: defeated, C: damage 2, Armor: on C}
