- name: the die's own character lends its shields
  p1: {play: [A = blue character die 2MD - - - - - (shields 2), B = character (shields 3)], hand: [Ataru Strike], resources: 1, pool: [A 2MD, blue upgrade 1MD, red character 3MD, blue character 1RD]}
  steps:
    - p1: [play Ataru Strike, pick Pawn2]
  expect:
    Pawn2: damage 4
    A: shields 2

- name: Luke's shield side counts as melee
  source: the FAQ
  p1: {play: [Luke = 07056 (shields 1)], hand: [Ataru Strike], resources: 1, pool: [Luke 2Sh]}
  steps:
    - p1: [play Ataru Strike, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: a Blue upgrade's die and a red character's are left out
  p1: {play: [A = blue character die 2MD 1R 1R 1R 1R 1R, B = red character die 1MD 1R 1R 1R 1R 1R (shields 3), W = blue upgrade die 3MD 1R 1R 1R 1R 1R (on A)], pool: [A 2MD, B 1MD, W 3MD], hand: [It = 05101], resources: 1}
  steps:
    - p1: [play It, pick Pawn2]
  expect:
    Pawn2: damage 2
