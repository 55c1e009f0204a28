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

- name: the die keeps its cost, and cannot be resolved as its own symbol
  p1: {play: [Bot = character droid die 3RD1 1R 1R 1R 1R -, 18071 (on Bot)], pool: [Bot 3RD1], resources: 1}
  steps:
    - p1: use Meebur Gascon
    - lacks: [name ranged, resolve Bot 3RD1, resolve Bot 3RD1 as ranged]
    - p1: name resource
  expect: {p1: {resources: 3, pool: []}}

- name: a blank can be resolved as a special
  p1: {play: [Ball = 18086, 18071 (on Ball)], pool: [Ball -]}
  steps:
    - p1: [use Meebur Gascon, name special]
  expect: {p1: {hand: 1, pool: []}}
