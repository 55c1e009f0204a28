- name: it is spent to hit each enemy
  p1: {play: [V-1 Thermal Detonator (on Pawn1)], pool: [V-1 Thermal Detonator Sp]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: resolve V-1 Thermal Detonator Sp
  expect:
    A: damage 2
    B: damage 2
    Pawn1: damage 0
    V-1 Thermal Detonator: in discard
