- name: they resolve the die that you pick
  p1: {hand: [It = 02109], play: [A = character]}
  p2: {pool: [2RD, 1R], play: [B = character]}
  steps:
    - p1: [play It, pick 2RD]
    - p2: [pick A]
  expect:
    A: damage 2
    p2: {pool: [1R]}

- name: a side that they cannot pay for stays
  p1: {hand: [It = 02109], play: [A = character]}
  p2: {pool: [3RD1], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: [3RD1]}
