- name: damage hurts the die's character
  luck: [3MD]
  p1: {hand: [Friend or Foe], resources: 9}
  p2: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -], pool: [A -, support 1R]}
  steps:
    - p1: play Friend or Foe
  expect:
    A: damage 1 shields 0

- name: anything else shields it
  luck: [1R]
  p1: {hand: [Friend or Foe], resources: 9}
  p2: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -], pool: [A -]}
  steps:
    - p1: play Friend or Foe
  expect:
    A: damage 0 shields 1

- name: a damage modifier counts as damage
  p1: {hand: [It = 07132]}
  p2: {play: [B = character die 1RD +2ID 3RD 1Sh 1R -], pool: [B 1R, support 2MD]}
  luck: [B +2ID]
  steps:
    - p1: play It
  expect: {B: damage 1 shields 0}
