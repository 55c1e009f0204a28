- name: catches up
  p1: {hand: [It = 03100, Filler], play: [A = character], resources: 5}
  p2: {hand: [4x Filler], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {hand: 4}
