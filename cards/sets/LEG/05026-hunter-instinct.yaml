- name: two against three damage
  p1: {play: [A = character, Hunter Instinct (on A)], pool: [Hunter Instinct Sp]}
  p2: {play: [Foe = character (damage 3)]}
  steps:
    - p1: [resolve Hunter Instinct Sp, pick Foe]
  expect:
    Foe: damage 5

- name: one against less
  p1: {play: [A = character, Hunter Instinct (on A)], pool: [Hunter Instinct Sp]}
  p2: {play: [Foe = character (damage 2)]}
  steps:
    - p1: [resolve Hunter Instinct Sp, pick Foe]
  expect:
    Foe: damage 3
