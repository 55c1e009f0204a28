- name: damage, shields and another action
  p1: {play: [Pirate Speeder Tank], pool: [Pirate Speeder Tank Sp]}
  steps:
    - p1: [resolve Pirate Speeder Tank Sp, pick Pawn2, pick Pawn1]
  expect:
    Pawn2: damage 2
    Pawn1: shields 2
    next: p1 extra
