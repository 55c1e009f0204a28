- name: every character loses a shield
  p1: {play: [A = character (shields 1)], hand: [Ice Storm]}
  p2: {play: [B = character (shields 3), C = character]}
  steps:
    - p1: play Ice Storm
  expect:
    A: shields 0
    B: shields 2

- name: it reaches every player and deals nothing to the unshielded
  p1: {play: [A = character (shields 3)], hand: [It = 05160]}
  p2: {play: [B = character]}
  p3: {play: [C = character (shields 1)]}
  steps:
    - p1: play It
  expect: {A: shields 2, B: shields 0 damage 0, C: shields 0}
