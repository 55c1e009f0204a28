- name: shields mill
  p1: {play: [A = character (shields 3), C = character (shields 1)], hand: [It = 03089], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [number 2, number 1]
  expect:
    A: shields 1
    p2: {deck: 7}

- name: with three players, one deck takes it all
  p1: {play: [A = character (shields 2), B = character (shields 1)], hand: [It = 03089], resources: 1}
  p2: {}
  p3: {}
  steps:
    - p1: [play It, number 2, number 1, pick p3]
  expect: {p2: {deck: 10}, p3: {deck: 7}}
