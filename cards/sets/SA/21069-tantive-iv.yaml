- name: a red vehicle follows it
  p1: {play: [Major = red character, Tantive IV, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -, Ship = red support vehicle die 1MD 2RD 1Sh 1R 3ID -]}
  steps:
    - p1: [activate Tantive IV, "yes"]
  expect: {Ship: exhausted, Tank: ready}
