- name: only modifiers
  p1: {play: [A = character], hand: [It = 03095], resources: 5}
  p2: {pool: [+2RD, 1R], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: [1R]}
