- name: counts rerolled dice only
  p1: {play: [A = red character], pool: [2MD, 3RD], hand: [It = 03091], resources: 5}
  p2: {play: [B = character]}
  luck: [1RD]
  steps:
    - p1: [play It]
    - p1: [pick 2MD, done, pick B]
  expect:
    B: damage 1
