- name: each saves one
  p1: {play: [A = character, U = upgrade (on A)], hand: [It = 03120], resources: 5}
  p2: {play: [B = character, V = upgrade (on B), W = upgrade (on B)]}
  steps:
    - p1: [play It]
    - p1: [pick U]
    - p2: [pick W]
  expect:
    U: in play
    W: in play
    V: in discard
