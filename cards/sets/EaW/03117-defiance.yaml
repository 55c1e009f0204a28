- name: heals the roll
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R - (damage 4)], pool: [A 1R, 2MD], hand: [It = 03117], resources: 5}
  p2: {play: [B = character]}
  luck: [A 3ID]
  steps:
    - p1: [play It]
  expect:
    A: damage 1

- name: a die that cannot be rerolled heals nothing
  p1: {play: [A = character die 2MD 2MD 1R 1R 1Sh - (damage 4), No Room For Failure], pool: [A 2MD], hand: [Defiance], resources: 1}
  steps:
    - p1: play Defiance
  expect: {A: damage 4, next: p2}
