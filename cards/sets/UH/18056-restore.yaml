- name: it heals the die's character, from the discard pile too
  p1: {play: [Monk = blue character die 1MD 2RD 1Sh 1R 3ID - (damage 3), Major = red character die 1MD 2RD 1Sh 1R 3ID - (damage 3)], discard: [Restore], resources: 1, pool: [Monk 1R, Major 1R, blue upgrade 1R]}
  steps:
    - p1: renew Restore
  expect: {Monk: damage 1, Major: damage 3, p1: {pool: 2, aside: [Restore], resources: 0}}

- name: a blue upgrade's die does not pay
  p1: {hand: [It = 18056], play: [A = blue character (damage 3), U = blue upgrade die 1RD 2ID 1F 1Sh 1R - (on A)], pool: [U 1RD]}
  steps:
    - p1: play It
  expect: {A: damage 3, p1: {pool: 1}}
