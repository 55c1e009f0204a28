- name: he follows his friend and steals a shield
  p1: {play: [R2-D2, C-3PO = support die 1MD 2RD 3ID 1Sh 1R -]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: [activate C-3PO, yes, yes]
  expect: {Foe: shields 1, Pawn1: shields 1, R2-D2: exhausted}

- name: alone he steals nothing
  p1: {play: [R2-D2, Friend = support die 1MD 2RD 3ID 1Sh 1R -]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: activate R2-D2
  expect: {Foe: shields 2, next: p2}

- name: a shield moves even to a character at the limit
  p1: {play: [A = character (shields 3), "02030", "25018"]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [activate R2-D2, "yes"]
  expect:
    B: shields 0
    A: shields 3

- name: only a character with a shield can lose one
  p1: {play: ["02030", "25018"]}
  p2: {play: [A = character, B = character (shields 1)]}
  steps:
    - p1: [activate R2-D2, "yes"]
  expect:
    B: shields 0
    Pawn1: shields 1
