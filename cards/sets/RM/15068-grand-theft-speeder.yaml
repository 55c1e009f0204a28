- name: it traps an opposing vehicle and turns a die on its owner
  p1: {play: [A = character, Own = support vehicle], hand: [It = 15068], resources: 1}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -, Ship = support vehicle die 1RD 2RD 3RD 1Sh 1R -, Gun = upgrade mod die 1RD 2RD 3RD 1Sh 1R - (on Ship), Bank = support]}
  luck: [Ship 3RD, Gun 1R]
  steps:
    - p1: [play It]
    - p2: [activate Ship]
    - p1: ["yes"]
    - offers: [resolve Ship 3RD, resolve Gun 1R]
    - p1: [resolve Ship 3RD, pick Foe]
  expect: {Foe: damage 3, It: in discard}
- name: a mod's die may be taken, and pays whoever set the trap
  luck: [V -, M 2R]
  turn: p2
  p1: {play: [It = 15068 (on V)]}
  p2: {play: [V = support vehicle die 1MD 2MD 1Sh 1R 1F -, M = upgrade mod die 1MD 2MD 1Sh 2R 1F - (on V)]}
  steps:
    - p2: [activate V]
    - p1: ["yes"]
  expect: {It: in discard, p1: {resources: 2}, p2: {resources: 0, pool: [V -]}}
