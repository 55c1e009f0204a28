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
