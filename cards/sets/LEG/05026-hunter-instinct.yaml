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

- name: the two damage is one blow, and shields do not count against the wounds
  p1: {play: [A = character, It = 05026 (on A)], pool: [It Sp]}
  p2: {play: [B = character (damage 4 shields 1), C = character (damage 2)]}
  steps:
    - p1: [resolve It Sp, pick B]
  expect: {B: damage 5 shields 0}

- name: a support that takes damage like a character can be the target
  p1: {play: [A = character, It = 05026 (on A)], pool: [It Sp]}
  p2: {play: [B = character, Guard = 25011]}
  steps:
    - p1: [resolve It Sp, pick Guard]
  expect: {Guard: damage 1}
