- name: two becomes four
  p1: {hand: [It = 09080], resources: 2, pool: [2ID, 1R]}
  steps:
    - p1: play It
  expect:
    Pawn2: damage 4

- name: four becomes only six
  p1: {hand: [It = 09080], resources: 2, pool: [4ID]}
  steps:
    - p1: play It
  expect:
    Pawn2: damage 6

- name: a blank that is resolved as 1 damage becomes 2
  source: Rules Reference, FAQ on Ataru Strike
  p1: {play: [A = character, Training = 09133], pool: [trooper -], hand: [It = 09080], resources: 2}
  steps:
    - p1: play It
  expect: {Pawn2: damage 2}

- name: a value of 0 stays 0
  p1: {play: [A = character, Bay = 01031], pool: [Bay XRD], hand: [It = 09080], resources: 3}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 0, p1: {pool: []}, next: p2}

- name: a value above six comes down to six
  p1: {hand: [Surge = 09080], pool: [7RD], resources: 2}
  steps:
    - p1: [play Surge, pick Pawn2]
  expect: {Pawn2: damage 6}

- name: a blank's ongoing increase is doubled with it
  p1: {play: [A = character trooper die 1MD 2RD 3ID 1Sh 1R -, Training = 09133, Vow = 08053 (on A)], defeated: [Gone = character], pool: [A -], hand: [It = 09080], resources: 2}
  steps:
    - p1: play It
  expect: {Pawn2: damage 4}

- name: a blank with ongoing increases also stops at six
  p1: {play: [A = character trooper die 1MD 2RD 3ID 1Sh 1R -, Training = 09133, Vow = 08053 (on A)], defeated: [X = character, Y = character, Z = character], pool: [A -], hand: [It = 09080], resources: 2}
  steps:
    - p1: play It
  expect: {Pawn2: damage 6}
