- name: two dice are resolved for one less each
  p1: {play: [A = red character], hand: [Endure = 23062], resources: 1}
  p2: {pool: [2RD, 3MD, 4RD1, 1R]}
  steps:
    - p1: play Endure
    - offers: [done, pick 2RD, pick 3MD]
    - p1: [pick 2RD, pick 3MD]
    - p2: [resolve 2RD, pick A, pick A]
  expect: {A: damage 3, p2: {pool: [4RD1, 1R]}}

- name: a die and its modifier each lose one
  p1: {play: [A = red character], hand: [It = 23062], resources: 1}
  p2: {pool: [1RD, +2RD]}
  steps:
    - p1: [play It, pick 1RD, pick +2RD]
    - p2: pick A
  expect: {A: damage 1}

- name: a modifier that must be resolved cannot be left out
  p1: {play: [A = red character], hand: [It = 23062], resources: 1}
  p2: {pool: [2RD, +2RD]}
  steps:
    - p1: [play It, pick 2RD, pick +2RD]
    - lacks: [done]

- name: an indirect cost bars a die, and indirect damage comes back at you
  p1: {play: [A = red character], hand: [It = 23062], resources: 1}
  p2: {pool: [3ID, 3MDi1]}
  steps:
    - p1: play It
    - offers: [done, pick 3ID]
    - p1: pick 3ID
  expect: {A: damage 2, p2: {pool: [3MDi1]}}

- name: your own die can be handed to the opponent to resolve
  p1: {play: [A = red character], hand: [It = 23062], resources: 1, pool: [3ID]}
  steps:
    - p1: [play It, pick 3ID]
  expect: {A: damage 2, p1: {pool: []}}
