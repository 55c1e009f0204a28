- name: three to a bounty's bearer
  p1: {play: [It = 09037, D = downgrade bounty (on F)], pool: [It Sp]}
  p2: {play: [F = character, G = character]}
  steps:
    - p1: [resolve It Sp, option 2]
  expect:
    F: damage 3

- name: two to anyone
  p1: {play: [It = 09037], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, option 1, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: a bounty's bearer may be dealt only two
  p1: {play: [It = 09037, Y = downgrade bounty (on B)], pool: [It Sp]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp, option 1, pick B]
  expect: {B: damage 2}
