- name: a hit and a shield
  p1: {play: [A = character, It = 02032 (on A)], pool: [It Sp]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp, ability It, pick B]
  expect:
    B: damage 1
    A: shields 1

- name: one to each enemy
  p1: {play: [A = character, It = 02032 (on A)], pool: [It Sp]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [resolve It Sp, ability It 2]
  expect:
    B: damage 1
    C: damage 1

- name: two past shields
  p1: {play: [A = character, It = 02032 (on A)], pool: [It Sp]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [resolve It Sp, ability It 3, pick B]
  expect:
    B: damage 2 shields 1

- name: the volley hits one opponent's characters only
  p1: {play: [A = character, It = 02032 (on A)], pool: [It Sp]}
  p2: {play: [B = character]}
  p3: {play: [C = character (shields 1), D = character]}
  steps:
    - p1: [resolve It Sp, ability It 2, pick p3]
  expect: {B: damage 0, C: damage 0 shields 0, D: damage 1}
