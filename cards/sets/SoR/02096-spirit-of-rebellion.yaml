- name: one shield
  p1: {hand: [It = 02096], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick A]
  expect:
    A: shields 1

- name: two with a copy
  p1: {hand: [It = 02096], discard: [Old = 02096], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick A]
  expect:
    A: shields 2
