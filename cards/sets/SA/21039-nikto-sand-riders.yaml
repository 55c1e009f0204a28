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

- name: an opponent with no ready support has nothing to pay for
  p1: {play: [It = 21039]}
  p2: {play: [S = support (exhausted)], resources: 1}
  steps:
    - p1: activate It
  expect: {p2: {resources: 1}, next: p2}
