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

- name: a copy in the opponent's pile does not count
  p1: {play: [A = character], hand: [It = 02096]}
  p2: {discard: [02096]}
  steps:
    - p1: [play It, pick A]
  expect: {A: shields 1}
