- name: one die turns
  p1: {hand: [Plan = 12077], resources: 1, pool: [2RD, 2MD]}
  steps:
    - p1: [play Plan, pick 2RD, side 1R]
  expect: {p1: {pool: [1R, 2MD]}, next: p2}

- name: the plans turn a second
  script: |
    card X1 "Death Star Plans"
      support
  p1: {play: [A = character, X1], hand: [Plan = 12077], resources: 1, pool: [2RD, 2MD]}
  steps:
    - p1: [play Plan, pick 2RD, side 1R, "yes", side 1Sh]
  expect: {p1: {pool: [1R, 1Sh]}}

- name: with the plans and a single die, that die is not turned twice
  p1: {play: [A = character, 12126 (on A)], hand: [It = 12077], pool: [2RD], resources: 1}
  p2: {pool: [1Sh]}
  steps:
    - p1: [play It, side 1R]
  expect: {p1: {pool: [1R]}, p2: {pool: [1Sh]}, next: p2}
