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

- name: a modifier of one qualifies, and only the player who lost it draws
  p1: {hand: [Fire Across The Galaxy], pool: [1R]}
  p2: {pool: [2RD]}
  p3: {pool: [+1MD]}
  steps:
    - p1: play Fire Across The Galaxy
    - p3: yes
  expect:
    p1: {pool: [1R]}
    p2: {hand: 0}
    p3: {hand: 1, pool: []}
