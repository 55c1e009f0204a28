- name: the larger pool rerolls again
  p1: {play: [A = character, It = 09135], pool: [2MD, 4MD]}
  p2: {pool: [3MD]}
  luck: [1R, 1Sh]
  steps:
    - p1: [use It, pick 2MD, yes, pick 3MD]
  expect:
    p2: {pool: [1Sh]}
    It: exhausted

- name: an equal pool does not
  p1: {play: [A = character, It = 09135], pool: [2MD]}
  p2: {pool: [3MD]}
  luck: [1R]
  steps:
    - p1: use It
  expect:
    p1: {pool: [1R]}
    next: p2

- name: with three players one smaller pool is enough
  p1: {play: [It = 09135], pool: [X = 2RD]}
  p2: {pool: [1R, 2R]}
  p3: {}
  luck: [X 1Sh]
  steps:
    - p1: use It
    - offers: ["yes", "no"]
