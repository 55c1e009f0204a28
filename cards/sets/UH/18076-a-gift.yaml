- name: a cheap support lends its die to the opponent
  p1: {hand: [A Gift, Ship = support cost 3 die 1MD 2RD 1Sh 1R 3ID -, Hut = support], resources: 1}
  luck: [Ship 2RD]
  steps:
    - p1: play A Gift
    - p2: "yes"
  expect: {Ship: controller p1, p1: {resources: 0}, p2: {pool: [Ship 2RD]}}
