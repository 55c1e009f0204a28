- name: he flies a vehicle
  p1: {play: [Rebel Pilot, Ship = support vehicle die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: [activate Rebel Pilot, "yes"]
  expect: {Ship: piloted exhausted}

- name: an exhausted vehicle can be piloted
  p1: {play: [It = 16052, V = support vehicle die 1MD 1RD 1Sh 1R - - (exhausted)]}
  steps:
    - p1: [activate It, yes]
  expect: {V: piloted, p1: {pool: 1}}
