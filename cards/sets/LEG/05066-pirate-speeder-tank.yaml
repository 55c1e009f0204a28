- name: damage, shields and another action
  p1: {play: [Pirate Speeder Tank], pool: [Pirate Speeder Tank Sp]}
  steps:
    - p1: [resolve Pirate Speeder Tank Sp, pick Pawn2, pick Pawn1]
  expect:
    Pawn2: damage 2
    Pawn1: shields 2
    next: p1 extra

- name: the damage and the shields can go to either side
  p1: {play: [It = 05066], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, pick Pawn1, pick Pawn2]
  expect: {Pawn1: damage 2, Pawn2: shields 2, next: p1 extra}
