- name: removes the opposing dice that match a blue die's symbol
  p1: {hand: [Force Misdirection], resources: 1, pool: [blue 1MD, blue 1R, red 1RD]}
  p2: {pool: [2MD, +1MD, 2RD, 2R]}
  steps:
    - p1: play Force Misdirection
    - offers: [name melee, name resource]
    - p1: name melee
  expect:
    p2: {pool: [2RD, 2R]}
    p1: {pool: 3}

- name: without a blue die it does nothing
  p1: {hand: [Force Misdirection], resources: 1, pool: [red 1RD]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Force Misdirection
  expect:
    p2: {pool: [2RD]}
