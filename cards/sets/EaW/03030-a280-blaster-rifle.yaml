- name: outlives its host
  p1: {play: [A = character (damage 9), C = character, It = 03030 (on A)]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [resolve 2RD, pick A]
    - p1: [yes]
  expect:
    It: on C

- name: shields
  p1: {pool: [It Sp], play: [A = character, It = 03030 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    A: shields 2

- name: the shields can be split, among one's own characters only
  p1: {play: [A = character, B = character, It = 03030 (on A)], pool: [It Sp]}
  steps:
    - p1: resolve It Sp
    - lacks: [1 to Pawn2, 2 to Pawn2]
    - p1: 1 to A
  expect: {A: shields 1, B: shields 1}
