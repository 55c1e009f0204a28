- name: a blue character becomes a Jedi and anyone may get a shield
  p1: {hand: [Knighthood], resources: 0, play: [A = blue character, B = red character]}
  steps:
    - p1: [play Knighthood, yes, pick B]
  expect: {A: jedi, B: shields 1 not jedi}
