- name: a Wookiee guards and draws
  p1: {play: [A = character wookiee, B = character, Protection = 12086]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate A, pick 2RD, "yes"]
  expect: {A: damage 2, B: not Guardian, Protection: exhausted, p1: {hand: 1}}

- name: a support's Guardian counts
  luck: [Guard -]
  p1: {play: [A = character, Guard = 25011, It = 12086]}
  p2: {pool: [1RD]}
  steps:
    - p1: [activate Guard, pick 1RD, "yes"]
  expect: {p1: {hand: 1}, p2: {pool: []}}
