- name: as many dice as its value
  p1: {hand: [It = 02103], pool: [blue 2MD, red 3MD, blue 1RD], play: [A = character]}
  p2: {pool: [2RD, 1R, 1Sh], play: [B = character]}
  steps:
    - p1: [play It, pick 2RD, pick 1R]
  expect:
    p2: {pool: [1Sh]}
    p1: {pool: [3MD, 1RD]}
