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
