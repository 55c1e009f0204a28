- name: a cheap support lends its die to the opponent
  p1: {hand: [A Gift, Ship = support cost 3 die 1MD 2RD 1Sh 1R 3ID -, Hut = support], resources: 1}
  luck: [Ship 2RD]
  steps:
    - p1: play A Gift
    - p2: "yes"
  expect: {Ship: controller p1, p1: {resources: 0}, p2: {pool: [Ship 2RD]}}

- name: the opponent resolves the lent die, which then goes back to its card
  p1: {hand: [A Gift, Tank = support cost 2 die 2R 2R 2R 2R 2R 2R, Wall = support cost 0]}
  steps:
    - p1: play A Gift
    - p2: [yes, resolve Tank 2R]
    - p1: activate Tank
  expect: {p1: {pool: [Tank 2R]}, p2: {resources: 2, pool: []}}
