- name: two characters are shielded
  p1: {play: [A = character, B = character, Teamwork (on A)], pool: [Teamwork Sp]}
  steps:
    - p1: [resolve Teamwork Sp, yes]
    - offers: [pick B, pick Pawn2]
    - p1: [pick B]
  expect: {A: shields 1, B: shields 1}
