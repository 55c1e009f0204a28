- name: your vehicles set the damage
  p1: {hand: [Planetary Bombardment], resources: 6, play: [Jet = support vehicle, Bus = support vehicle, Hut = support]}
  p2: {play: [Tank = support vehicle]}
  steps:
    - p1: [play Planetary Bombardment, yes]
  expect:
    Pawn2: damage 2
    next: p1 extra
