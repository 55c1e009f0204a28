- name: the guarded damage is passed on
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -; Guardian, B = character die 1RD 2RD 3RD 1Sh 1R -], hand: [It = 15055], resources: 1}
  p2: {pool: [3MD]}
  steps:
    - p1: [play It, pick 3MD, pick Pawn2]
  expect: {A: damage 3 exhausted, B: ready, Pawn2: damage 3}

- name: it works though the guard falls
  p1: {play: [A = character health 2 die 1RD 2RD 3RD 1Sh 1R -; Guardian, B = character], hand: [It = 15055], resources: 1}
  p2: {pool: [3MD]}
  steps:
    - p1: [play It, pick 3MD, pick Pawn2]
  expect: {A: defeated, Pawn2: damage 3}

- name: a second guard who falls in that turn passes nothing on
  p1: {play: [A = character health 2; Guardian, B = character health 2; Guardian, C = character, "Rush = support; after any card event is played by you: gain 1 action"], hand: [It = 15055], resources: 1}
  p2: {pool: [3MD, 2RD]}
  steps:
    - p1: [play It, pick A, pick 3MD, pick Pawn2, activate B, pick 2RD]
  expect: {B: defeated, Pawn2: damage 3, next: p2}

- name: shields on the guard do not lessen the damage
  p1: {play: ["Wall = character; Guardian (shields 3)"], hand: [It = 15055], resources: 1}
  p2: {pool: [+2RD]}
  steps:
    - p1: [play It, pick +2RD, pick Pawn2]
  expect: {Wall: shields 1 damage 0, Pawn2: damage 2}
