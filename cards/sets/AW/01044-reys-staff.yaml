- name: the special removes anyone's damage die
  p1: {play: [Hero = character, Rey's Staff (on Hero)], pool: [Rey's Staff Sp, 1MD]}
  p2: {pool: [+2RD, 2ID, 1Sh]}
  steps:
    - p1: resolve Rey's Staff Sp
    - offers: [pick 1MD, pick +2RD, pick 2ID]
    - p1: pick +2RD
  expect:
    p2: {pool: [2ID, 1Sh]}

- name: indirect damage counts as damage
  p1: {play: [A = character, It = 01044 (on A)], pool: [It Sp]}
  p2: {pool: [2ID, +1RD, 1Sh]}
  steps:
    - p1: resolve It Sp
    - offers: [pick 2ID, pick +1RD]
