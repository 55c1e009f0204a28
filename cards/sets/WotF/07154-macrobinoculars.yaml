- name: it shows their hand and gives a shield
  p1: {play: [Macrobinoculars (on Pawn1)], pool: [Macrobinoculars Sp]}
  p2: {hand: [X = event]}
  steps:
    - p1: [resolve Macrobinoculars Sp, pick Pawn1]
  expect:
    Pawn1: shields 1
    p1: {sees: [X]}
