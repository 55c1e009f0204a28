- name: shields the team
  p1: {play: [A = character, C = character, It = 03037 (on A)], pool: [It Sp]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    A: shields 1
    C: shields 1
    B: shields 0
