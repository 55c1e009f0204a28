- name: the character takes its die's new value
  luck: [3MD]
  p1: {hand: [Cunning Ruse], resources: 9}
  p2: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -], pool: [A 1R, support 1R]}
  steps:
    - p1: play Cunning Ruse
  expect:
    A: damage 3

- name: a modifier's value counts, and your own character is a target
  p1: {play: [Ace = character die +2RD 1F 1F 1F 1F 1F], pool: [Ace 1F], hand: [Cunning Ruse], resources: 1}
  p2: {play: [Foe = character, Gun = upgrade die 1R 1R 1R 1R 1R 1R (on Foe)], pool: [Gun 1R]}
  luck: [Ace +2RD]
  steps:
    - p1: play Cunning Ruse
  expect: {Ace: damage 2, Foe: damage 0}
