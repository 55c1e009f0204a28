- name: it goes on droids
  p1: {play: [Major = red character, Bot = character droid, Probe = support droid, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -], hand: [Meebur Gascon], resources: 1}
  steps:
    - p1: play Meebur Gascon
    - offers: [pick Bot, pick Probe]

- name: a droid die changes its symbol
  p1: {play: [Bot = character droid die 1MD 2RD 1Sh 1R 3ID -, Meebur Gascon (on Bot)], pool: [Bot 2RD, 1MD]}
  steps:
    - p1: use Meebur Gascon
    - lacks: [name ranged]
    - p1: name resource
  expect: {p1: {resources: 2, pool: [1MD]}}
