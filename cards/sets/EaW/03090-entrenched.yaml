- name: shares five
  p1: {play: [A = character, C = character], hand: [It = 03090], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [3 to A]
  expect:
    A: shields 3
    C: shields 2
