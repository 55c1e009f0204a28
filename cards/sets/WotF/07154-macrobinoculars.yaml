- name: it shows their hand and gives a shield
  p1: {play: [Macrobinoculars (on Pawn1)], pool: [Macrobinoculars Sp]}
  p2: {hand: [X = event]}
  steps:
    - p1: [resolve Macrobinoculars Sp, pick Pawn1]
  expect:
    Pawn1: shields 1
    p1: {sees: [X]}

- name: an empty hand does not stop the shield, which may go to an opponent
  p1: {play: [A = character, Macrobinoculars (on A)], pool: [Macrobinoculars Sp]}
  steps:
    - p1: [resolve Macrobinoculars Sp, pick Pawn2]
  expect: {Pawn2: shields 1}

- name: the hand that is seen must be one with cards
  p1: {play: [A = character, Macrobinoculars (on A)], pool: [Macrobinoculars Sp]}
  p2: {}
  p3: {hand: [Dodge]}
  steps:
    - p1: [resolve Macrobinoculars Sp, pick A]
  expect: {p1: {sees: [Dodge]}}
