- name: damage moves to the unshielded
  p1: {play: [A = character (damage 2), Inner Strength (on A)], pool: [Inner Strength Sp]}
  p2: {play: [B = character, C = character (shields 1)]}
  steps:
    - p1: [resolve Inner Strength Sp]
  expect: {A: damage 1, B: damage 1}

- name: a character with no health left cannot be given the damage
  p1: {play: [A = character (damage 1), Inner Strength (on A)], pool: [Inner Strength Sp], hand: [Jab]}
  p2: {play: [Guard = 03003 (damage 7), B = character]}
  script: |
    card X1 "Jab"
      event cost 0
      Ambush
      play: deal 1 to opponents.characters droid
  steps:
    - p1: [play Jab, resolve Inner Strength Sp]
  expect: {A: damage 0, B: damage 1, Guard: damage 8}
