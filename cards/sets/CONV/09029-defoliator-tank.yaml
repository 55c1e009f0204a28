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

- name: when both last characters fall together the battlefield decides
  p1: {play: [A = character (damage 7), "09029"], pool: [Defoliator Tank Sp], controls: true}
  p2: {play: [B = character (damage 7)]}
  steps:
    - p1: resolve Defoliator Tank Sp
  expect:
    winner: p1
