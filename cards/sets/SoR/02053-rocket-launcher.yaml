- name: wrecks a vehicle
  p1: {play: [A = character, It = 02053 (on A)], pool: [It Sp1], resources: 1}
  p2: {play: [B = character, T = support vehicle, S = support]}
  steps:
    - p1: [resolve It Sp1, ability It]
  expect:
    T: in discard
    S: in play

- name: or hits two characters
  p1: {play: [A = character, It = 02053 (on A)], pool: [It Sp1], resources: 1}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [resolve It Sp1, ability It 2, pick B, pick C]
  expect:
    B: damage 2
    C: damage 2
