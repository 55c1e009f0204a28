- name: one character suffers to heal another
  p1: {play: [A = blue character (damage 1), B = character (damage 3), It = 15047 (on A)], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp]
    - offers: [pick A, pick B]
    - p1: [pick A]
    - offers: [pick B, pick Pawn2]
    - p1: [pick B]
  expect: {A: damage 2, B: damage 1}

- name: a red host will not do
  p1: {play: [A = red character], hand: [It = 15047], resources: 1}
  steps:
    - lacks: [play It]

- name: a shield may take the damage, and an opposing character be healed
  p1: {play: [A = blue character (shields 1 damage 3), It = 15047 (on A)], pool: [It Sp]}
  p2: {play: [F = character (damage 3)]}
  steps:
    - p1: resolve It Sp
  expect:
    A: damage 3 shields 0
    F: damage 1

- name: a support that is damaged like a character can suffer in its place
  p1: {play: [A = blue character (damage 3), It = 15047 (on A), G = 25011], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, pick G, pick A]
  expect:
    G: damage 1
    A: damage 1
