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
