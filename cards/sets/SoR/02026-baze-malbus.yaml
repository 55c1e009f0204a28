- name: hits each enemy
  p1: {play: [A = character, It = 02026], pool: [It Sp]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    B: damage 1
    C: damage 1
    A: damage 0

- name: one opponent's characters only, and no support
  p1: {play: [It = 02026], pool: [It Sp]}
  p2: {play: [B = character]}
  p3: {play: [C = character (shields 1), D = character, Aldhani Outpost]}
  steps:
    - p1: [resolve It Sp, pick p3]
  expect: {B: damage 0, C: damage 0 shields 0, D: damage 1, Aldhani Outpost: damage 0}
