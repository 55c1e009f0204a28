- name: a wound brings back a cheaper vehicle or gun
  p1: {hand: [Danger Close], resources: 1, discard: [Tank = support vehicle cost 2, Gun = support artillery cost 2, Hut = support cost 1, Ship = support vehicle cost 3]}
  steps:
    - p1: play Danger Close
    - offers: [pick Tank, pick Gun]
    - p1: pick Gun
  expect: {Gun: in play, Pawn1: damage 1, p1: {resources: 0}}

- name: an ally with no characters cannot take the damage
  alliances: true
  turn: p3
  p1: {play: [A = character (damage 9)], hand: [It = 16016], discard: [Tank = support vehicle cost 1]}
  p2: {}
  p3: {pool: [1MD]}
  p4: {}
  steps:
    - p3: [resolve 1MD, pick A]
    - p2: pass
    - p4: pass
    - p1: play It
  expect: {Tank: in discard}

- name: damage that a shield blocks still pays
  p1: {play: [A = character (shields 1)], hand: [It = 16016], discard: [Tank = support vehicle cost 3, Big = support vehicle cost 4], resources: 2}
  steps:
    - p1: play It
  expect: {A: shields 0 damage 0, Tank: in play, p1: {resources: 0}}
