- name: a pair matches in spite of modifiers and costs
  p1: {play: [A = yellow character], hand: [Easy Pickings], resources: 1}
  p2: {pool: [2RD1, +2RD, 2MD, 1RD, B = 1R, C = 1R]}
  steps:
    - p1: play Easy Pickings
    - lacks: [pick 2MD, pick 1RD]
    - p1: pick 2RD1
  expect:
    p2: {pool: [2MD, 1RD, B 1R, C 1R]}

- name: nothing without a yellow character
  p1: {hand: [Easy Pickings], resources: 1}
  p2: {pool: [2RD, +2RD]}
  steps:
    - p1: play Easy Pickings
  expect:
    p2: {pool: 2}

- name: two blanks match across pools, and a die with no partner stays
  p1: {play: [A = yellow character], hand: [Easy Pickings], resources: 1, pool: [X = -]}
  p2: {pool: [Y = -, 3RD]}
  steps:
    - p1: play Easy Pickings
    - lacks: [pick 3RD]
    - p1: pick X -
  expect: {p1: {pool: []}, p2: {pool: [3RD]}}
