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
