- name: the opponent gives up dice of your choice
  p1: {hand: [Deserted], resources: 1}
  p2: {pool: [1RD, 2RD, 3RD]}
  steps:
    - p1: play Deserted
    - p2: option 1
    - p1: pick 2RD
  expect: {p2: {pool: [1RD]}}

- name: or cards
  p1: {hand: [Deserted], resources: 1}
  p2: {hand: [3x Filler]}
  steps:
    - p1: play Deserted
    - p2: option 2
  expect: {p2: {hand: 1}}

- name: or resources
  p1: {hand: [Deserted], resources: 2}
  p2: {resources: 3}
  steps:
    - p1: play Deserted
    - p2: option 3
  expect: {p2: {resources: 1}, p1: {resources: 1}}

- name: the opponent named can choose what costs them nothing
  p1: {hand: [Deserted], resources: 1}
  p2: {resources: 2, pool: [1R]}
  p3: {hand: [Filler], pool: [2R]}
  steps:
    - p1: [play Deserted, pick p3]
    - p3: option 3
  expect: {p2: {resources: 2, pool: 1}, p3: {hand: 1, pool: 1}}
