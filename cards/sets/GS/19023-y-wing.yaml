- name: the special hits every character of one chosen opponent
  p1: {play: [Y-Wing], pool: [Y-Wing Sp]}
  p2: {play: [Foe = character, Wall = character (shields 1)]}
  p3: {}
  steps:
    - p1: [resolve Y-Wing Sp, pick p2]
  expect:
    Foe: damage 1
    Wall: damage 0 shields 0
    Pawn1: damage 0
    Pawn3: damage 0

- name: shields block the special
  p1: {play: [Y-Wing], pool: [Y-Wing Sp]}
  p2: {play: [A = character (shields 1), B = character]}
  steps:
    - p1: resolve Y-Wing Sp
  expect: {A: damage 0 shields 0, B: damage 1, Y-Wing: in play}
