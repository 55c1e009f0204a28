- name: shields the team
  p1: {play: [A = character, C = character, It = 03037 (on A)], pool: [It Sp]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    A: shields 1
    C: shields 1
    B: shields 0

- name: a full character does not stop the others, and an ally gets none
  alliances: true
  p1: {play: [A = character (shields 3), B = character, Coordination (on A)], pool: [Coordination Sp]}
  p2: {}
  p3: {}
  p4: {}
  steps:
    - p1: resolve Coordination Sp
  expect: {A: shields 3, B: shields 1, Pawn2: shields 0}
