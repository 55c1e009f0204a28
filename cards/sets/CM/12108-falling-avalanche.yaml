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

- name: an upgrade's die gains four on a master, and a teammate's only three
  p1:
    play: [A = blue character, Form = 12114 (on A), Axe = upgrade die 1MD 2MD 3MD 1Sh 1R - (on A), B = character die 1MD 2MD 3MD 1Sh 1R -]
    pool: [Axe 1MD, B 1MD]
    hand: [It = 12108, Twin = 12108]
    resources: 6
  steps:
    - p1: [play It, resolve Axe 1MD, pick Pawn2]
    - expect: {Pawn2: damage 5}
    - p2: pass
    - p1: [play Twin, pick Pawn2]
  expect: {Pawn2: damage 9}

- name: a shield that may be resolved as melee damage will do
  source: FAQ, Ataru Strike
  p1: {play: [Luke = 07056], pool: [Luke 2Sh], hand: [It = 12108], resources: 3}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 5}
