- name: only blue upgrades go on him
  p1: {play: [It = 14031], hand: [Kit = upgrade, Push = blue upgrade]}
  steps:
    - lacks: [play Kit]
    - has: [play Push]

- name: a full kit strengthens his die
  p1: {play: [It = 14031, A = upgrade weapon (on It), B = upgrade ability (on It), C = upgrade equipment (on It)], pool: [It 1R]}
  steps:
    - p1: [resolve It 1R]
  expect: {p1: {resources: 2}}

- name: two of the three do not
  p1: {play: [It = 14031, A = upgrade weapon (on It), B = upgrade ability (on It)], pool: [It 1R]}
  steps:
    - p1: [resolve It 1R]
  expect: {p1: {resources: 1}}

- name: his modifier grows too, with one upgrade as two of the three kinds
  p1: {play: [It = 14031, Axe = blue upgrade weapon equipment (on It), Gift = blue upgrade ability (on It)], pool: [It +2MD, 1MD]}
  steps:
    - p1: [resolve 1MD, pick It +2MD, pick Pawn2]
  expect: {Pawn2: damage 4}
