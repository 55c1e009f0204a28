- name: three shields and another action
  p1: {hand: [Heightened Awareness], resources: 2}
  steps:
    - p1: [play Heightened Awareness, pick Pawn1]
  expect:
    Pawn1: shields 3
    next: p1 extra
