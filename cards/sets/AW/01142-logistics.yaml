- name: a resource die of yours gives one more
  p1: {play: [Ace = red character], hand: [Logistics], pool: [blue 2R, 1R, +1R, 1Sh]}
  p2: {pool: [3R]}
  steps:
    - p1: play Logistics
    - offers: [resolve 2R, resolve 1R]
    - p1: resolve 2R
  expect:
    p1: {resources: 3}

- name: nothing without a red character
  p1: {hand: [Logistics], pool: [red 2R]}
  steps:
    - p1: play Logistics
  expect:
    p1: {resources: 0, pool: [2R]}
