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

- name: one of two opponents with more dice is enough, and a diceless support is not offered
  p1: {play: [Me = character die 1R 1R 1R 1R 1R 1R, Jet = support die 1R 1R 1R 1R 1R 1R, Hut = support], hand: [Deploy]}
  p2: {}
  p3: {pool: [1R, 2R]}
  steps:
    - p1: play Deploy
    - offers: [pick Me, pick Jet]
    - p1: [pick Jet, yes]
  expect: {Me: exhausted, p1: {pool: 2}}

- name: two opponents' pools are not added up
  p1: {play: [Me = character die 1R 1R 1R 1R 1R 1R, Jet = support die 1R 1R 1R 1R 1R 1R], hand: [Deploy]}
  p2: {pool: [1R]}
  p3: {pool: [2R]}
  steps:
    - p1: [play Deploy, pick Jet]
  expect: {Me: ready, next: p2}
