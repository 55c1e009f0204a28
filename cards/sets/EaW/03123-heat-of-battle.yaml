- name: the opponent turns up to two dice to damage, then you do
  source: its erratum
  p1: {hand: [Heat Of Battle], resources: 2, pool: [A = 1R, B = 1Sh, C = 2R]}
  p2: {pool: [D = 2ID, E = 1R]}
  steps:
    - p1: play Heat Of Battle
    - p2: pick E 1R
    - offers: [side 1MD, side 1RD]
    - p2: side 1MD
    - p1: [pick A 1R, pick B 1Sh, side 1RD, side 1RD]
  expect:
    p1: {pool: [A 1RD, B 1RD, C 2R]}
    p2: {pool: [D 2ID, E 1MD]}

- name: the opponent chosen may be one with no dice
  p1: {hand: [Heat Of Battle], resources: 2}
  p2: {pool: [1R]}
  p3: {}
  steps:
    - p1: play Heat Of Battle
    - offers: [pick p2, pick p3]
    - p1: pick p3
  expect: {p2: {pool: [1R]}, next: p2}

- name: a die that shows damage turns to another such side, indirect and modifiers included
  p1: {play: [A = character die 1RD +2MD 3ID 1Sh 1R -], pool: [A 1RD], hand: [It = 03123], resources: 2}
  steps:
    - p1: [play It, pick A 1RD]
    - offers: [side +2MD, side 3ID]
