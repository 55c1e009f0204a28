- name: the damage moves past shields
  p1: {hand: [It = 02086], play: [A = character]}
  p2: {play: [B = character (damage 3), C = character (shields 1)]}
  steps:
    - p1: [play It, number 2, pick C]
  expect:
    B: damage 1
    C: damage 2 shields 1
