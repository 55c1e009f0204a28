- name: spares the unique
  p1: {play: [A = character], hand: [It = 03074], resources: 5}
  p2: {play: [B = character, C = unique character]}
  steps:
    - p1: [play It]
  expect:
    B: damage 1
    C: damage 0
    A: damage 0
