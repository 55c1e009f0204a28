- name: only a blue character can take it
  p1: {play: [A = blue character, B = red character, C = blue character], hand: [Force Protection], resources: 3}
  steps:
    - p1: play Force Protection
    - offers: [pick A, pick C]

- name: it cannot be played without a blue character of your own
  p1: {hand: [Force Protection], resources: 3}
  p2: {play: [Foe = blue character]}
  steps:
    - lacks: [play Force Protection]

- name: the special shares three shields among your own characters
  p1: {play: [A = character, B = character, Force Protection (on A)], pool: [Force Protection Sp]}
  steps:
    - p1: resolve Force Protection Sp
    - offers: [0 to A, 1 to A, 2 to A, 3 to A]
    - p1: 1 to A
  expect:
    A: shields 1
    B: shields 2
    Pawn2: shields 0

- name: all three may go to a character with no room for them
  p1: {play: [Ace = blue character (shields 2), Pal = character, Force Protection (on Ace)], pool: [Force Protection Sp]}
  steps:
    - p1: [resolve Force Protection Sp, 3 to Ace]
  expect: {Ace: shields 3, Pal: shields 0}
