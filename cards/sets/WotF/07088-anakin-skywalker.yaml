- name: he turns one of your droid or podracer dice
  p1: {play: [Anakin Skywalker], pool: [droid support 2RD, podracer support 3RD, vehicle support 2MD]}
  p2: {pool: [droid support 2ID]}
  luck: [1Dc]
  steps:
    - p1: [activate Anakin Skywalker, yes]
    - offers: [pick 2RD, pick 3RD]
    - p1: [pick 2RD, side 1MD]
  expect: {p1: {pool: [1MD, 3RD, 2MD, Anakin Skywalker 1Dc]}}

- name: only your own droid and podracer dice turn
  p1: {play: [It = 07088], pool: [A = character droid 1F, B = support podracer 1F, C = support vehicle 1F]}
  p2: {pool: [E = support droid 1F]}
  luck: [It 1R]
  steps:
    - p1: [activate It, yes]
    - offers: [pick A 1F, pick B 1F]

- name: a droid upgrade's die can be turned, and an opposing droid's cannot
  p1: {play: [Anakin = 07088], pool: [upgrade droid 2RD]}
  p2: {pool: [character droid 3RD]}
  luck: [Anakin 1Sh]
  steps:
    - p1: [activate Anakin, "yes", side 1MD]
  expect: {p1: {pool: [1MD, Anakin 1Sh]}, p2: {pool: [3RD]}}
