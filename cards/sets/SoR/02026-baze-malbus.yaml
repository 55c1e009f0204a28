- name: hits each enemy
  p1: {play: [A = character, It = 02026], pool: [It Sp]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    B: damage 1
    C: damage 1
    A: damage 0
