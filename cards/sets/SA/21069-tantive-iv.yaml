- name: a red vehicle follows it
  p1: {play: [Major = red character, Tantive IV, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -, Ship = red support vehicle die 1MD 2RD 1Sh 1R 3ID -]}
  steps:
    - p1: [activate Tantive IV, "yes"]
  expect: {Ship: exhausted, Tank: ready}

- name: a vehicle upgrade, a gray vehicle and an opponent's red one do not follow
  p1: {play: [Me = character, Tantive IV, Bike = red upgrade vehicle die 1R 1R 1R 1R 1R 1R (on Me), Van = support vehicle die 1R 1R 1R 1R 1R 1R]}
  p2: {play: [Foe = character, Tank = red support vehicle die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: activate Tantive IV
  expect: {p1: {pool: 1}, next: p2}
