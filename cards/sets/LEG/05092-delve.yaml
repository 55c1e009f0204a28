- name: one damage plays a card for nothing
  p1: {hand: [Delve, A = support cost 6, B = upgrade cost 4, C = event cost 1], resources: 3}
  steps:
    - p1: play Delve
    - offers: [pick A, pick B]
    - p1: pick A
  expect:
    Pawn1: damage 1
    p1: {hand: [B, C], discard: [Delve]}

- name: an ally with no character cannot pay the damage
  alliances: true
  turn: p3
  p1: {play: [A = character (damage 9)], hand: [Delve, Tank = support cost 5], resources: 3}
  p2: {}
  p3: {pool: [1MD]}
  p4: {}
  steps:
    - p3: [resolve 1MD, pick A]
    - p2: pass
    - p4: pass
    - p1: play Delve
  expect:
    Tank: in hand

- name: damage that a shield blocks still pays
  p1: {play: [A = character (shields 1)], hand: [It = 05092, S = support cost 6, X = event cost 0], resources: 3}
  steps:
    - p1: play It
  expect: {A: damage 0 shields 0, S: in play}
