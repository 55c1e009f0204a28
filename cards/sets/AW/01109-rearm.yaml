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
