- name: resources become melee
  p1: {hand: [It = 02075], resources: 1, pool: [3R, +1MD], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick B]
  expect:
    B: damage 3
    p1: {resources: 0}

- name: the die's cost is paid, and a lone modifier is no choice
  p1: {hand: [Now You Will Die], resources: 2, pool: [3RD1, +2MD, 1R]}
  steps:
    - p1: play Now You Will Die
    - offers: [resolve 3RD1 as melee, resolve 1R as melee]
    - p1: [resolve 3RD1 as melee, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0}}
