- name: two characters are shielded
  p1: {play: [A = character, B = character, Teamwork (on A)], pool: [Teamwork Sp]}
  steps:
    - p1: [resolve Teamwork Sp, yes]
    - offers: [pick B, pick Pawn2]
    - p1: [pick B]
  expect: {A: shields 1, B: shields 1}

- name: a host at its limit still lets any other character have one
  p1: {play: [A = character (shields 3), It = 04028 (on A), B = character], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, "yes"]
    - offers: [pick B, pick Pawn2]
    - p1: pick Pawn2
  expect: {A: shields 3, Pawn2: shields 1}
