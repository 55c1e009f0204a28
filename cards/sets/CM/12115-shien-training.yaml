- name: the special trades up
  p1: {play: [A = blue character, B = blue character, Training = 12115 (on A)], discard: [Mastery = 12114], pool: [Training Sp]}
  steps:
    - p1: [resolve Training Sp, pick Pawn2, "yes", "no"]
  expect: {Pawn2: damage 2, Training: in discard, Mastery: on A}

- name: it needs a blue character
  p1: {hand: [Training = 12115], resources: 3}
  steps:
    - lacks: [play Training]

- name: the mastery comes from the discard pile, onto the same character
  p1: {play: [A = blue character, B = blue character, It = 12115 (on B)], discard: [Shien Mastery], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, pick Pawn2, "yes", "no"]
  expect: {Pawn2: damage 2, It: in discard, Shien Mastery: on B}
