- name: the opponent picks between two
  p1: {hand: [Distraction], resources: 1}
  p2: {pool: [1R, 2R, 3R]}
  steps:
    - p1: [play Distraction, pick 1R, pick 2R]
    - offers: [pick 1R, pick 2R]
    - p2: [pick 1R]
  expect: {p2: {pool: [2R, 3R]}}

- name: a lone die stays
  p1: {hand: [Distraction], resources: 1}
  p2: {pool: [1R]}
  steps:
    - p1: [play Distraction]
  expect: {p2: {pool: 1}}
