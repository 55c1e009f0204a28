- name: hits everyone
  p1: {pool: [yellow 2R, 3MD], play: [A = character], hand: [It = 03078], resources: 5}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [play It]
  expect:
    B: damage 2
    C: damage 2
    p1: {pool: [3MD]}
