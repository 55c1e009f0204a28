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
