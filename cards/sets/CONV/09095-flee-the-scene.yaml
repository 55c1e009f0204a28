- name: two dice cost exactly two turns
  p1: {hand: [It = 09095], resources: 1}
  p2: {play: [F = character, G = character, J = character], pool: [1MD, 2MD]}
  steps:
    - p1: [play It, pick 1MD, pick 2MD]
    - p2: [activate F, activate G, activate J]
  expect:
    p2: {pool: []}
    next: p1
