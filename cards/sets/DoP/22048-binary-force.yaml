- name: renewed, it activates and copies another character die's symbol
  luck: [1F]
  p1: {discard: [Binary Force], resources: 1, play: [Monk = blue character die 1RD 2MD 1Sh 1R 1F -, Ace = red character]}
  p2: {pool: [character 3MD, character 2Sh, upgrade 2R]}
  steps:
    - p1: [renew Binary Force, yes]
    - offers: [side 2MD, side 1Sh]
    - p1: side 2MD
  expect:
    p1: {pool: [Monk 2MD], resources: 0, aside: [Binary Force]}

- name: an elite character's die can copy its twin, but not itself
  luck: [1RD, 1Sh]
  p1: {hand: [Binary Force], play: [Monk = blue character die 1RD 2RD 1Sh 2Sh 1R - (elite)]}
  steps:
    - p1: [play Binary Force, yes, pick Monk 1RD]
    - offers: [side 1Sh, side 2Sh]
