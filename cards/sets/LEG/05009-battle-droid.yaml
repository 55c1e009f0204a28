- name: each indirect roll may wake the next droid
  luck: [+2ID, 1RD]
  p1: {play: [A = 05009, B = 05009, C = 05009, D = character droid]}
  steps:
    - p1: [activate A, yes]
    - offers: [pick B, pick C]
    - p1: pick B
  expect:
    B: exhausted
    C: ready
    next: p2

- name: a die already in the pool was not just rolled
  p1: {play: [A = 05009, B = 05009], pool: [A 1ID]}
  steps:
    - p1: activate A
  expect:
    B: ready
    next: p2

- name: an indirect modifier counts, and only your droids wake
  p1: {play: [A = 05009, B = 05009]}
  p2: {play: [C = 05009]}
  luck: [A +2ID, B 1RD]
  steps:
    - p1: [activate A, "yes"]
  expect: {B: exhausted, C: ready}

- name: an activation by an opponent wakes no other droid
  p1: {hand: [Mud = 16057], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 05009, B = 05009]}
  luck: [It 1ID]
  steps:
    - p1: [play Mud, pick It]
  expect: {B: ready, next: p2}

- name: another character with this ability wakes a Battle Droid
  p1: {play: [Mimic, A = 05009]}
  script: |
    card X1 "Mimic"
      character
      health 10
      die 1ID 1ID 1ID 1ID 1ID 1ID
      ongoing: self gains the abilities of you.characters not unique - self
  steps:
    - p1: [activate Mimic, "yes"]
  expect: {A: exhausted}

- name: indirect damage on its upgrade's die wakes no droid
  p1: {play: [It = 05009, Other = 05009, Gun = upgrade die 1RD 2RD 3ID 1Sh 1R - (on It)]}
  luck: [It 1RD, Gun 3ID]
  steps:
    - p1: activate It
  expect: {Other: ready, next: p2}
