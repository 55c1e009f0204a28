- name: replays an affordable red upgrade for one less
  p1: {hand: [Rearm, Held = red upgrade cost 1], resources: 2, discard: [A = red upgrade cost 2, B = red upgrade cost 3, C = red upgrade cost 4, D = blue upgrade cost 1, E = red support cost 1]}
  p2: {discard: [F = red upgrade cost 1]}
  steps:
    - p1: play Rearm
    - offers: [pick A, pick B]
    - p1: pick A
  expect:
    A: on Pawn1
    p1: {resources: 1}

- name: replacing adds to the discount
  p1: {hand: [It = 01109], play: [Old = upgrade cost 2 (on Pawn1)], discard: [Gun = red upgrade cost 3, Saber = blue upgrade cost 1]}
  steps:
    - p1: play It
  expect: {Gun: on Pawn1, Old: in discard}

- name: the reprint offers only your own Red upgrades
  p1: {hand: [20183], resources: 1, discard: [A = red upgrade cost 2, B = red upgrade cost 0, C = red upgrade cost 3, D = blue upgrade cost 1, E = red support cost 1]}
  p2: {discard: [F = red upgrade cost 1]}
  steps:
    - p1: play Rearm
    - offers: [pick A, pick B]
