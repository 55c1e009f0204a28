- name: resources become melee
  p1: {hand: [It = 02075], resources: 1, pool: [3R, +1MD], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick B]
  expect:
    B: damage 3
    p1: {resources: 0}
