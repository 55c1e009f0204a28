- name: a resource for each weapon
  p1: {hand: [It = 02081, W = upgrade weapon, V = upgrade weapon, U = upgrade], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick W, pick V]
  expect:
    p1: {resources: 2, hand: [U]}
