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

- name: borrowed by an opponent, it hits its own side and is discarded
  p1: {play: [A = yellow character, Cunning (on A)], pool: [Cunning Sp]}
  p2: {play: [B = character, C = character, V-1 Thermal Detonator (on B)]}
  steps:
    - p1: resolve Cunning Sp
  expect: {A: damage 0, B: damage 2, C: damage 2, p2: {discard: [V-1 Thermal Detonator]}}
