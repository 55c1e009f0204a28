- name: it is loaded with three and fires one
  p1: {hand: [Ammo Reserves], resources: 9}
  p2: {pool: [1R]}
  steps:
    - p1: play Ammo Reserves
    - p2: pass
    - p1: use Ammo Reserves
  expect:
    Ammo Reserves: damage 2 exhausted
    Pawn2: damage 1

- name: empty, it cannot fire
  p1: {play: [Ammo Reserves], pool: [1R]}
  steps:
    - lacks: [use Ammo Reserves]

- name: its player picks the opponent
  p1: {play: [It = 07128 (damage 1)]}
  p2: {}
  p3: {play: [C = character (shields 1)]}
  steps:
    - p1: [use It, pick p3]
  expect: {It: exhausted damage 0 in play, C: shields 0 damage 0, Pawn2: damage 0}
