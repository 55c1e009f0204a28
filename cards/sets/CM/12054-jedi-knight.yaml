- name: the third shield doubles the damage
  p1: {play: [Knight = 12054 (shields 2)], pool: [Knight Sp]}
  steps:
    - p1: [resolve Knight Sp, pick Knight, pick Pawn2]
  expect: {Knight: shields 3, Pawn2: damage 2}

- name: two shields deal one
  p1: {play: [Knight = 12054 (shields 1)], pool: [Knight Sp]}
  steps:
    - p1: [resolve Knight Sp, pick Knight, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: it starts with two shields
  setup: true
  luck: [Knight 1R]
  p1: {play: [Knight = 12054]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, "yes"]
  expect: {Knight: shields 2}

- name: a shield that cannot be given deals no damage
  p1: {play: [It = 12054 (shields 3), B = character], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, pick It]
  expect: {It: shields 3, Pawn2: damage 0, next: p2}
