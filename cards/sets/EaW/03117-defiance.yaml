- name: heals the roll
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R - (damage 4)], pool: [A 1R, 2MD], hand: [It = 03117], resources: 5}
  p2: {play: [B = character]}
  luck: [A 3ID]
  steps:
    - p1: [play It]
  expect:
    A: damage 1
