- name: damage moves to the unshielded
  p1: {play: [A = character (damage 2), Inner Strength (on A)], pool: [Inner Strength Sp]}
  p2: {play: [B = character, C = character (shields 1)]}
  steps:
    - p1: [resolve Inner Strength Sp]
  expect: {A: damage 1, B: damage 1}
