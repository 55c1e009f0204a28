- name: an opposing vehicle scrambles her
  p1: {play: [Tallissan Lintra]}
  p2: {play: [Foe = red character, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -]}
  turn: p2
  luck: [Tank 1R, 1F]
  steps:
    - p2: activate Tank
    - p1: "yes"
  expect: {p1: {pool: [A-Wing 1F]}}

- name: elite she rolls two
  p1: {play: [Tallissan Lintra (elite)]}
  steps:
    - p1: activate Tallissan Lintra
  expect: {p1: {pool: 2}}

- name: your own vehicle does not scramble her
  p1: {play: [It = 21061, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -]}
  steps:
    - p1: activate Tank
  expect: {It: ready, next: p2}
