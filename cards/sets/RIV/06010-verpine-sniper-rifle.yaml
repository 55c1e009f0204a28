- name: passes shields
  p1: {pool: [It Sp], play: [A = character, It = 06010 (on A)]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [resolve It Sp, pick B]
  expect:
    B: damage 2 shields 2
