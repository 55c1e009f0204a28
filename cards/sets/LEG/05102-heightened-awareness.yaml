- name: three shields and another action
  p1: {hand: [Heightened Awareness], resources: 2}
  steps:
    - p1: [play Heightened Awareness, pick Pawn1]
  expect:
    Pawn1: shields 3
    next: p1 extra

- name: an opposing character may get them, up to its limit
  p1: {hand: [It = 05102], resources: 2}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [play It, pick B]
  expect: {B: shields 3, next: p1 extra}
