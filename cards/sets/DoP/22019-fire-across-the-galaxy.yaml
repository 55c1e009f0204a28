- name: the opponent may draw for the die lost
  p1: {hand: [Fire Across The Galaxy], resources: 0}
  p2: {pool: [1RD, 2RD]}
  steps:
    - p1: play Fire Across The Galaxy
    - p2: yes
  expect:
    p2: {pool: [2RD], hand: 1}

- name: no removal, no card
  p1: {hand: [Fire Across The Galaxy], resources: 0}
  p2: {pool: [2RD]}
  steps:
    - p1: play Fire Across The Galaxy
  expect:
    p2: {hand: 0}
    next: p2
