- name: still behind, a second card activates
  p1: {play: [Major = red character die 1MD 2RD 1Sh 1R 3ID -, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -], hand: [Deploy]}
  p2: {pool: [1R, 1MD]}
  steps:
    - p1: [play Deploy, pick Major, "yes"]
  expect: {Tank: exhausted}

- name: level, it stops
  p1: {play: [Major = red character die 1MD 2RD 1Sh 1R 3ID -, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -], hand: [Deploy]}
  p2: {pool: [1R]}
  steps:
    - p1: [play Deploy, pick Major]
  expect: {Tank: ready, next: p2}
