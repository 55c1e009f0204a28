- name: one
  p1: {play: [A = character], hand: [It = 03062], resources: 5}
  p2: {pool: [2RD1, 1R], play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [option 1]
  expect:
    p2: {pool: [1R]}
    p1: {resources: 4}

- name: two
  p1: {play: [A = character], hand: [It = 03062], resources: 5}
  p2: {pool: [2RD1, 3MD1, 1R], play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [option 2]
  expect:
    p2: {pool: [1R]}
    p1: {resources: 3}

- name: a cost in damage is no resource cost, and your own dice may go
  p1: {hand: [It = 03062], resources: 1, pool: [2RD1]}
  p2: {pool: [3MDi1, +2ID1, 1R]}
  steps:
    - p1: [play It, option 1]
    - offers: [pick 2RD1, pick +2ID1]
