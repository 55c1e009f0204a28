- name: arms and activates
  p1: {hand: [U = upgrade cost 1 die 1MD 2RD 3ID 1Sh 1R -], resources: 1, play: [A = character, It = 03018]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It, yes]
  expect:
    U: on It
    It: exhausted
    p1: {resources: 0, pool: 2}
