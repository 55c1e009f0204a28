- name: it heals the die's character, from the discard pile too
  p1: {play: [Monk = blue character die 1MD 2RD 1Sh 1R 3ID - (damage 3), Major = red character die 1MD 2RD 1Sh 1R 3ID - (damage 3)], discard: [Restore], resources: 1, pool: [Monk 1R, Major 1R, blue upgrade 1R]}
  steps:
    - p1: renew Restore
  expect: {Monk: damage 1, Major: damage 3, p1: {pool: 2, aside: [Restore], resources: 0}}
