- name: it goes on blue
  p1: {play: [Major = red character, Monk = blue character], hand: [Ataru Training], resources: 2}
  steps:
    - p1: play Ataru Training
  expect: {Ataru Training: on Monk}

- name: half the shields are dealt, and the training may stay
  p1: {play: [Monk = blue character (shields 2), Ataru Training (on Monk)], pool: [Ataru Training Sp]}
  steps:
    - p1: [resolve Ataru Training Sp, pick Monk, pick Pawn2, "no"]
  expect: {Monk: shields 3, Pawn2: damage 2, Ataru Training: on Monk}

- name: it becomes the mastery
  p1: {play: [Monk = blue character, Sage = blue character, Ataru Training (on Monk)], discard: [18093], pool: [Ataru Training Sp]}
  steps:
    - p1: [resolve Ataru Training Sp, pick Monk, pick Pawn2, "yes", pick Sage]
  expect: {Pawn2: damage 1, Ataru Training: in discard, Ataru Mastery: on Monk}

- name: Vergence holds it like a blue character
  p1: {play: [Major = red character, Well = 23090], hand: [Ataru Training], resources: 3}
  steps:
    - has: [play Ataru Training]

- name: a character at its shield limit still deals two
  p1: {play: [A = blue character, It = 18094 (on A), B = character (shields 3)], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, pick B, pick Pawn2, "no"]
  expect: {Pawn2: damage 2, B: shields 3}
