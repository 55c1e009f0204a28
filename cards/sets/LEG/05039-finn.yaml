- name: damage moves from a support past a shield
  p1: {play: [Finn (damage 1), Tank = support (damage 2)], pool: [Finn Sp]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: resolve Finn Sp
    - offers: [pick Finn, pick Tank]
    - p1: pick Tank
    - offers: [pick Finn, pick Foe]
    - p1: pick Foe
  expect:
    Tank: damage 1
    Foe: damage 1 shields 1

- name: damage can move onto a support
  p1: {play: [Finn (damage 1), Tank = support], pool: [Finn Sp]}
  steps:
    - p1: [resolve Finn Sp, pick Tank]
  expect:
    Tank: damage 1
    Finn: damage 0

- name: a character with no health left is no destination
  p1: {play: [Finn (damage 1)], pool: [Finn Sp, 3MD]}
  p2: {play: [Guard = 03003 (damage 7), B = character, Tank = support]}
  steps:
    - p1: [resolve 3MD, pick Guard]
    - p2: pass
    - p1: [resolve Finn Sp, pick Finn]
    - offers: [pick B, pick Tank]

- name: damage on the battlefield can be moved, and can defeat a character
  p1: {play: [Finn], pool: [Finn Sp], battlefield: Field = battlefield (damage 1)}
  p2: {play: [B = character (damage 9 shields 2), C = character, Gun = upgrade (on C)]}
  steps:
    - p1: [resolve Finn Sp, pick Field]
    - offers: [pick Finn, pick B, pick C, pick Gun]
    - p1: pick B
  expect: {B: defeated, Field: damage 0}
