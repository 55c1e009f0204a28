- name: opposing troopers take one more
  p1: {play: [A = character trooper, It = 12032], pool: [It Sp]}
  p2: {play: [B = character trooper, C = character]}
  steps:
    - p1: [resolve It Sp]
  expect: {A: damage 0, B: damage 3, C: damage 2}

- name: every opponent is hit
  p1: {play: [A = character trooper, It = 12032], pool: [It Sp]}
  p2: {play: [B = character trooper (shields 2)]}
  p3: {play: [C = character]}
  steps:
    - p1: resolve It Sp
  expect: {A: damage 0, B: damage 1, C: damage 2}
