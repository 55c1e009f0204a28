- name: a blank destroys an empty vehicle
  luck: [Booster -]
  p1: {play: [A = character, Ship = support vehicle die 1RD 2RD 3MD 1Sh 1R -], hand: [Booster = 12127], resources: 1}
  p2: {claimed: true}
  steps:
    - p1: [play Booster, activate Ship]
  expect: {Ship: in discard}

- name: a pilot saves it
  luck: [Booster -]
  p1: {play: [Ship = support vehicle die 1RD 2RD 3MD 1Sh 1R -, A = character (piloting Ship), Booster = 12127 (on Ship)]}
  steps:
    - p1: activate Ship
  expect: {Ship: in play}
