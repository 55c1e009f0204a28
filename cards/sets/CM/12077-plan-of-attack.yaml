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
