- name: crashes
  p1: {play: [A = character, V = support vehicle die 1MD 2RD 3ID 1Sh 1R -], hand: [It = 03093], resources: 5}
  p2: {play: [B = character]}
  luck: [V -]
  steps:
    - p1: [play It]
  expect:
    V: in discard

- name: lands
  p1: {play: [A = character, V = support vehicle die 1MD 2RD 3ID 1Sh 1R -], hand: [It = 03093], resources: 5}
  p2: {play: [B = character]}
  luck: [V 2RD]
  steps:
    - p1: [play It]
  expect:
    p1: {pool: [V 2RD]}

- name: a mod's die lies on the mod, not on the vehicle
  source: Part 3, Dice on cards
  p1: {play: [V = support vehicle die 1MD 2RD 3ID 1Sh 1R -, Kit = upgrade mod die 1MD 2RD 3ID 1Sh 1R - (on V)], hand: [It = 03093], resources: 1}
  luck: [2RD]
  steps:
    - p1: play It
  expect: {p1: {pool: [V 2RD]}, next: p2}

- name: an exhausted vehicle upgrade crashes too, and a die in the pool is not on its card
  p1: {play: [A = character, Bike = 05064 (exhausted on A), Jet = support vehicle die 1RD 2RD 3RD 1Sh 1R -], pool: [Jet 1RD], hand: [It = 03093], resources: 1}
  luck: [Bike -]
  steps:
    - p1: play It
  expect: {Bike: in discard, p1: {pool: [Jet 1RD]}}
