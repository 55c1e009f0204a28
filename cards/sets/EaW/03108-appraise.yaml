- name: two off a support
  p1: {pool: [1R, 1Sh], hand: [It = 03108, S = support cost 3], play: [A = character], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    S: in play
    p1: {resources: 4, pool: [1Sh]}
