- name: a leader rerolls again
  p1: {play: [A = character leader, It = 09153], pool: [2MD]}
  p2: {pool: [3MD]}
  luck: [1R, 1Sh]
  steps:
    - p1: [use It, yes, pick 3MD]
  expect:
    p2: {pool: [1Sh]}
    It: exhausted

- name: without a first reroll there is no second
  p1: {play: [A = character leader, It = 09153]}
  p2: {pool: [3MD]}
  steps:
    - p1: use It
  expect:
    next: p2

- name: no leader, one reroll
  p1: {play: [A = character, It = 09153], pool: [2MD]}
  luck: [1R]
  steps:
    - p1: use It
  expect:
    next: p2

- name: a leader that is a support lets the same die be rerolled twice
  p1: {play: [It = 09153, L = support leader], pool: [2RD]}
  luck: [1MD, 1Sh]
  steps:
    - p1: [use It, yes]
  expect: {p1: {pool: [1Sh]}, It: exhausted}
