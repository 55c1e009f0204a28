- name: a red ranged die deals one more
  p1: {hand: [Firepower], resources: 1, pool: [red 2RD, red support vehicle 1RD, blue 3RD, red 2MD, red +1RD]}
  steps:
    - p1: play Firepower
    - offers: [resolve 2RD, resolve 1RD]
    - p1: [resolve 2RD, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: a vehicle's deals two more
  p1: {hand: [Firepower], resources: 1, pool: [red support vehicle 2RD]}
  steps:
    - p1: [play Firepower, pick Pawn2]
  expect:
    Pawn2: damage 4

- name: a vehicle upgrade's die gets two more, and a vehicle's mod only one
  p1:
    play: [A = character, Bike = red upgrade vehicle die 1RD 2RD 1F 1Sh 1R - (on A), Tank = red support vehicle, Turret = 08133 (on Tank)]
    hand: [2x Firepower]
    resources: 2
    pool: [Bike 1RD, Turret 2RD]
  p2: {play: [B = character, C = character], claimed: true}
  steps:
    - p1: [play Firepower, resolve Bike 1RD, pick B, play Firepower, pick C]
  expect: {B: damage 3, C: damage 3}

- name: a red die that may be resolved as ranged damage will do
  source: Rules Reference, FAQ, Ataru Strike
  p1: {play: [A = character, Mark = 08104], hand: [It = 01140], resources: 1, pool: [red 2ID]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 3}
