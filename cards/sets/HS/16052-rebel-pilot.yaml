- name: he flies a vehicle
  p1: {play: [Rebel Pilot, Ship = support vehicle die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: [activate Rebel Pilot, "yes"]
  expect: {Ship: piloted exhausted}
