- name: droids and their general are spared
  p1: {play: [A = character, G = 09021, It = 09029], pool: [It Sp]}
  p2: {play: [F = character, D = character droid]}
  steps:
    - p1: resolve It Sp
  expect:
    A: damage 3
    F: damage 3
    G: damage 0
    D: damage 0
