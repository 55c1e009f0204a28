- name: one damage plays a card for nothing
  p1: {hand: [Delve, A = support cost 6, B = upgrade cost 4, C = event cost 1], resources: 3}
  steps:
    - p1: play Delve
    - offers: [pick A, pick B]
    - p1: pick A
  expect:
    Pawn1: damage 1
    p1: {hand: [B, C], discard: [Delve]}
