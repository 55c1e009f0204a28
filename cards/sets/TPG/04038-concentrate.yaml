- name: a resource turns a second die
  p1: {pool: [A = 2R, B = 3R], resources: 2, hand: [Concentrate]}
  steps:
    - p1: [play Concentrate, pick A 2R, side 1MD, yes, side 1RD]
  expect: {p1: {pool: [A 1MD, B 1RD], resources: 0}}
