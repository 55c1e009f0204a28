- name: your vehicles set the damage
  p1: {hand: [Planetary Bombardment], resources: 6, play: [Jet = support vehicle, Bus = support vehicle, Hut = support]}
  p2: {play: [Tank = support vehicle]}
  steps:
    - p1: [play Planetary Bombardment, yes]
  expect:
    Pawn2: damage 2
    next: p1 extra

- name: a vehicle upgrade counts, and an opposing vehicle does not
  p1: {play: [Ace = character, Bike = vehicle upgrade (on Ace), Tank = vehicle support (exhausted)], hand: [Planetary Bombardment], resources: 6}
  p2: {play: [Foe = character, Ship = vehicle support]}
  steps:
    - p1: [play Planetary Bombardment, yes]
  expect: {Foe: damage 2, next: p1 extra}
