- name: he alone ignores restrictions, and only those of weapons
  p1: {play: [Finn, Pal = red character], hand: [Blade = upgrade weapon; only blue, Lore = upgrade ability; only blue]}
  steps:
    - lacks: [play Lore]
    - p1: play Blade
  expect:
    Blade: on Finn

- name: a vehicle's mod still needs a vehicle
  p1: {play: [Finn], hand: [Turret = upgrade weapon mod; modify vehicle support]}
  steps:
    - lacks: [play Turret]

- name: a teammate must still meet the restrictions
  source: part 9, Alliances
  alliances: true
  turn: p2
  p1: {play: [Finn]}
  p2: {hand: [Blade = upgrade weapon; only blue]}
  steps:
    - lacks: [play Blade]

- name: he takes a weapon that asks for more health
  p1: {play: [It = 01045], hand: [Ax = 15097], resources: 2}
  steps:
    - p1: play Ax
  expect: {Ax: on It}
