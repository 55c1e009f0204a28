- name: the victim divides four
  p1: {pool: [It Sp], play: [A = character, It = 03029]}
  p2: {resources: 2, play: [B = character]}
  steps:
    - p1: [resolve It Sp]
    - offers: [number 0, number 1, number 2]
    - p2: [number 1]
  expect:
    B: damage 3
    p2: {resources: 1}
