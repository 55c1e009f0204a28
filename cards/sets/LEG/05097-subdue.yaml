- name: a character with three damage loses one of its dice
  p1: {hand: [Subdue], resources: 1}
  p2: {play: [A = character die 1MD 2RD 2ID 1Sh 1R - (damage 3), B = character die 1MD 2RD 2ID 1Sh 1R - (damage 2), Gun = upgrade die 1MD 2RD 2ID 1Sh 1R - (on A)], pool: [A 1MD, B 2RD, Gun 1R]}
  steps:
    - p1: play Subdue
    - offers: [pick A 1MD, pick Gun 1R]
    - p1: pick Gun 1R
  expect:
    p2: {pool: [A 1MD, B 2RD]}

- name: your own character may be chosen, and its upgrade's die goes
  p1: {play: [A = character (damage 3), U = upgrade die 1R - - - - - (on A)], pool: [U 1R], hand: [It = 05097], resources: 1}
  p2: {play: [B = character die 2RD - - - - - (damage 2)], pool: [B 2RD]}
  steps:
    - p1: play It
  expect: {p1: {pool: []}, p2: {pool: 1}}
