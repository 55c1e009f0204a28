- name: counts their blanks
  p1: {pool: ["-"], play: [A = character], hand: [It = 03071], resources: 5}
  p2: {pool: ["-", "-", 1R], play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick B]
  expect:
    B: damage 2
