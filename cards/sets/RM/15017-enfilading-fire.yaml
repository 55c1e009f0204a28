- name: each die paid for hits every foe
  p1: {hand: [Enfilading Fire], resources: 3, pool: [red character 1RD, red character 2ID, unique red character 3RD, red upgrade 4RD]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [play Enfilading Fire, number 2]
    - offers: [resolve 1RD, resolve 2ID]
    - p1: resolve 1RD
  expect: {A: damage 3, B: damage 3, p1: {resources: 1}}

- name: a modifier that is needed to make up the number cannot be declined
  p1: {play: [A = red character die 1RD +2RD 3ID 1Sh 1R -, B = red character die 1RD +2RD 3ID 1Sh 1R -], pool: [A 1RD, B +2RD], hand: [E = 15017], resources: 2}
  p2: {play: [X = character, Y = character]}
  steps:
    - p1: [play E, number 2]
  expect: {X: damage 3, Y: damage 3}

- name: an opponent with no characters left cannot be taken in place of one with some
  alliances: true
  turn: p2
  p1: {play: [A = red character die 1RD 2RD 1MD 1Sh 1R -], hand: [It = 15017], pool: [A 2RD], resources: 1}
  p2: {pool: [2MD]}
  p3: {play: [Last = character (damage 9)]}
  steps:
    - p2: [resolve 2MD, pick Last]
    - p4: pass
    - p1: [play It, number 1]
  expect: {Pawn4: damage 2}

- name: a foe that the first die defeats does not stop the second
  p1: {hand: [It = 15017], resources: 2, pool: [red character 1RD, red character 2MD]}
  p2: {play: [A = character (damage 9), B = character]}
  steps:
    - p1: [play It, number 2, resolve 1RD]
  expect: {A: defeated, B: damage 3}

- name: a die's own cost is paid once, and only one opponent is hit
  p1: {hand: [It = 15017], resources: 2, pool: [red character 3RD1]}
  p2: {play: [A = character]}
  p3: {play: [B = character, C = character]}
  steps:
    - p1: [play It, number 1, pick p3]
  expect: {A: damage 0, B: damage 3, C: damage 3, p1: {resources: 0}}
