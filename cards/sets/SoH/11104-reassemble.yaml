- name: rebuilds with a mod
  p1: {discard: [S = support droid cost 2, M = upgrade mod cost 2; modify droid support, U = upgrade], play: [A = character], hand: [It = 11104], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick M]
  expect:
    M: on S
    U: in discard
    p1: {resources: 1}
