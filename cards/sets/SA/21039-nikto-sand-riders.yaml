- name: the opponent pays
  p1: {play: [Major = red character, Nikto Sand Riders]}
  p2: {play: [Foe = red character, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -], resources: 1}
  steps:
    - p1: [activate Nikto Sand Riders, "yes"]
    - p2: "yes"
  expect: {Tank: ready, p1: {resources: 1}}

- name: or refuses
  p1: {play: [Major = red character, Nikto Sand Riders]}
  p2: {play: [Foe = red character, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -], resources: 1}
  steps:
    - p1: [activate Nikto Sand Riders, "yes"]
    - p2: "no"
  expect: {Tank: exhausted}

- name: or cannot pay
  p1: {play: [Major = red character, Nikto Sand Riders]}
  p2: {play: [Foe = red character, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -]}
  steps:
    - p1: [activate Nikto Sand Riders, "yes"]
  expect: {Tank: exhausted}
