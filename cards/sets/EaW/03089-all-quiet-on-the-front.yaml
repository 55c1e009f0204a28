- name: shields mill
  p1: {play: [A = character (shields 3), C = character (shields 1)], hand: [It = 03089], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [number 2, number 1]
  expect:
    A: shields 1
    p2: {deck: 7}
