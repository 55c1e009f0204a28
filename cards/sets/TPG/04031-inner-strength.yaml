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

- name: resolved by the opponent, it moves the damage to the host's own team
  p1: {hand: [Cross = 03110], resources: 2, pool: [yellow character 1R]}
  p2: {play: [B = character (damage 2), It = 04031 (on B), C = character], pool: [It Sp]}
  steps:
    - p1: play Cross
  expect: {B: damage 1, C: damage 1, Pawn1: damage 0}
