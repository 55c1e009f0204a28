- name: the die pays before the purses are switched
  p1: {hand: [Trade = 02145], pool: [1R, 2RD], resources: 1}
  p2: {resources: 5}
  steps:
    - p1: play Trade
  expect:
    p1: {resources: 5, pool: [2RD]}
    p2: {resources: 2}

- name: an empty purse is switched too
  p1: {hand: [Trade = 02145], pool: [1R]}
  steps:
    - p1: play Trade
  expect:
    p1: {resources: 0}
    p2: {resources: 1}

- name: no resource die, no switch
  p1: {hand: [Trade = 02145], pool: [+1R]}
  p2: {resources: 5}
  steps:
    - p1: play Trade
  expect:
    p1: {resources: 0}
    p2: {resources: 5}

- name: a switch is not a taking
  p1: {hand: [Trade = 02145], pool: [1R]}
  p2: {resources: 5, hand: [Seizure = 16054]}
  steps:
    - p1: play Trade
    - p2: play Seizure
  expect:
    p1: {resources: 5}
    p2: {resources: 1}

- name: a lone resource modifier allows no switch
  p1: {hand: [It = 02145], pool: [+2R]}
  p2: {resources: 4}
  steps:
    - p1: play It
  expect: {p1: {resources: 0, pool: [+2R]}, p2: {resources: 4}}

- name: its reprint switches with the chosen opponent, after the die's cost
  p1: {pool: [3R1], hand: [It = 20122], resources: 1}
  p2: {resources: 7}
  p3: {resources: 5}
  steps:
    - p1: [play It, pick p3]
  expect: {p1: {resources: 5}, p2: {resources: 7}, p3: {resources: 3}}
