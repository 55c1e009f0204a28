- name: only the hurt
  p1: {play: [A = character], hand: [It = 03087], resources: 5}
  p2: {play: [B = character (damage 1), C = character]}
  steps:
    - p1: [play It]
  expect:
    B: damage 2
    C: damage 0
