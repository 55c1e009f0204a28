- name: opposing troopers take one more
  p1: {play: [A = character trooper, It = 12032], pool: [It Sp]}
  p2: {play: [B = character trooper, C = character]}
  steps:
    - p1: [resolve It Sp]
  expect: {A: damage 0, B: damage 3, C: damage 2}
