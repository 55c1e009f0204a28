- name: a melee die gains three
  p1: {hand: [Avalanche = 12108], resources: 3, pool: [2MD, 2RD]}
  steps:
    - p1: [play Avalanche, pick Pawn2]
  expect: {Pawn2: damage 5}

- name: a master's gains four
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, 12114 (on A)], hand: [Avalanche = 12108], resources: 3, pool: [A 3MD]}
  steps:
    - p1: [play Avalanche, pick Pawn2]
  expect: {Pawn2: damage 7}
