- name: damage to each enemy
  p1: {play: [A = character, It = 02031], pool: [It Sp]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [resolve It Sp, ability It]
  expect:
    B: damage 2
    C: damage 2

- name: shields to each of yours
  p1: {play: [A = character, It = 02031, X = character], pool: [It Sp]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp, ability It 2]
  expect:
    A: shields 2
    X: shields 2
    B: shields 0

- name: the damage goes to one opponent, and shields block it
  p1: {play: [U-Wing], pool: [U-Wing Sp]}
  p2: {}
  p3: {play: [A = character (shields 1), B = character]}
  steps:
    - p1: [resolve U-Wing Sp, ability U-Wing, pick p3]
  expect: {Pawn2: damage 0, A: damage 1, B: damage 2}
