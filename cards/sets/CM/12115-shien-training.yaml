- name: the special trades up
  p1: {play: [A = blue character, B = blue character, Training = 12115 (on A)], discard: [Mastery = 12114], pool: [Training Sp]}
  steps:
    - p1: [resolve Training Sp, pick Pawn2, "yes", "no"]
  expect: {Pawn2: damage 2, Training: in discard, Mastery: on A}

- name: it needs a blue character
  p1: {hand: [Training = 12115], resources: 3}
  steps:
    - lacks: [play Training]
