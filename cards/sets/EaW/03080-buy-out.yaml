- name: mills by the coin
  p1: {play: [A = character], hand: [It = 03080], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [number 3]
  expect:
    p1: {resources: 2}
    p2: {deck: 7}
