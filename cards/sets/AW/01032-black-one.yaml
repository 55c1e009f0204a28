- name: the special deals 1 and rerolls the die
  p1: {play: [Hero = character, Black One], pool: [Black One Sp]}
  luck: [3RD]
  steps:
    - p1: resolve Black One Sp
    - offers: [pick Hero, pick Pawn2]
    - p1: pick Pawn2
  expect:
    Pawn2: damage 1
    p1: {pool: [Black One 3RD]}
    next: p2
