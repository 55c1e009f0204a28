- name: a wound brings back a cheaper vehicle or gun
  p1: {hand: [Danger Close], resources: 1, discard: [Tank = support vehicle cost 2, Gun = support artillery cost 2, Hut = support cost 1, Ship = support vehicle cost 3]}
  steps:
    - p1: play Danger Close
    - offers: [pick Tank, pick Gun]
    - p1: pick Gun
  expect: {Gun: in play, Pawn1: damage 1, p1: {resources: 0}}
