- name: it strips shields and passes the rest
  p1: {play: [A = blue character, Morichro = 23055 (on A)], pool: [Morichro Sp]}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: [resolve Morichro Sp, pick B]
  expect: {B: shields 1 damage 2, next: p2}

- name: Yaddle draws too
  p1: {play: [Yaddle = 23048, Morichro = 23055 (on Yaddle)], pool: [Morichro Sp]}
  steps:
    - p1: [resolve Morichro Sp, pick Pawn2, "yes"]
  expect: {p1: {hand: 1}, Morichro: exhausted}

- name: only a Blue character takes it
  p1: {play: [A = blue character, B = red character], hand: [Morichro = 23055], resources: 3}
  steps:
    - p1: play Morichro
  expect: {Morichro: on A}

- name: one shield is removed, and the damage is dealt all the same
  p1: {play: [A = blue character, Morichro (on A)], pool: [Morichro Sp]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [resolve Morichro Sp, pick B]
  expect: {B: damage 2 shields 0}
