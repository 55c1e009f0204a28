- name: he turns one of your droid or podracer dice
  p1: {play: [Anakin Skywalker], pool: [droid support 2RD, podracer support 3RD, vehicle support 2MD]}
  p2: {pool: [droid support 2ID]}
  luck: [1Dc]
  steps:
    - p1: [activate Anakin Skywalker, yes]
    - offers: [pick 2RD, pick 3RD]
    - p1: [pick 2RD, side 1MD]
  expect: {p1: {pool: [1MD, 3RD, 2MD, Anakin Skywalker 1Dc]}}
