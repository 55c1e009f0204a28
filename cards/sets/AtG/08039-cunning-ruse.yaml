- name: the character takes its die's new value
  luck: [3MD]
  p1: {hand: [Cunning Ruse], resources: 9}
  p2: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -], pool: [A 1R, support 1R]}
  steps:
    - p1: play Cunning Ruse
  expect:
    A: damage 3
