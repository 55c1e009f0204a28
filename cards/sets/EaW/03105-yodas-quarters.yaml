- name: heals the die's character
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R - (damage 3), It = 03105], pool: [A 1R]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It]
  expect:
    A: damage 1
    It: exhausted
    p1: {pool: []}
